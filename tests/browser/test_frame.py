"""What comes and goes around a table covers nothing, and Back closes what is open."""

import pytest
from playwright.sync_api import expect

from tests.browser.decisions import kinds_of_decision, sit_at
from tests.browser.fitting import misfits_at_all_sizes
from tests.browser.line import Line
from tests.browser.pages import SMALL_PHONE

pytestmark = pytest.mark.slow

# The pairs of a notice and of something else that share pixels.
FIND_COVERED = """(notices) => {
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility() && getComputedStyle(each).clipPath === "none");
  const others = shown(".top-bar button, .table, .chat, .coach");
  return shown(notices).flatMap((notice) => others.filter((other) => {
    const [a, b] = [notice, other].map((each) => each.getBoundingClientRect());
    return !notice.contains(other) && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  }).map((other) => `${notice.className} covers ${other.className}`));
}"""


def at_the_market(visitor, site):
    case = kinds_of_decision("trail-cowboy")["trail-prompt-market", "buy"]
    return sit_at(visitor, site, case), case.seat


def test_back_closes_one_thing_at_a_time_and_only_then_leaves_the_table(site, visit_plainly):
    anna = visit_plainly(SMALL_PHONE)
    page = anna.page
    page.goto(site.url)
    at_the_market(anna, site)
    address = page.url
    things = {
        "[data-tab=log]": ".log",
        "[aria-label^=Chat]": ".chat",
        "[aria-label=Rules]": "dialog",
    }
    for button, thing in things.items():
        anna.tap(f"button{button} >> nth=0")
        expect(page.locator(thing)).to_be_visible()
    for closed, thing in enumerate(reversed(things.values()), 1):
        page.evaluate("history.back()")
        expect(page.locator(thing)).to_be_hidden()
        for still_open in list(things.values())[:-closed]:
            expect(page.locator(still_open)).to_be_visible()
    expect(page.locator(".stable").first).to_be_visible()
    assert page.url == address

    # What was closed by its own button costs no step back.
    anna.tap(page.get_by_label("Settings"))
    anna.tap(page.get_by_label("Close"))
    expect(page.locator("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{site.url}/")


def test_a_refusal_a_line_of_chat_and_being_offline_cover_nothing(site, visit_plainly):
    oma = visit_plainly(locale="de-DE")
    page, line = oma.page, Line(oma)
    case = kinds_of_decision("trail-cowboy")["trail-prompt-buy", "buy"]
    access = sit_at(oma, site, case)

    def check(notice):
        def look():
            expect(page.locator(notice)).to_be_attached()
            assert page.evaluate(FIND_COVERED, notice) == []

        assert misfits_at_all_sizes(oma, also=look) == []

    # The timers that take a notice away are held, since the checks take longer than reading it.
    page.evaluate(
        "() => { const set = setTimeout;"
        " window.setTimeout = (run, ms) => ms < 4000 ? set(run, ms) : 0 }"
    )
    other = (case.seat + 1) % 4
    with site.sit(access, other) as ben:
        ben.send(type="say", speaker=other, text="Viel Glück! " * 12)
        check(".bubbles:has(.note)")
    oma.tap(".players .barred >> nth=0")
    page.keyboard.press("Escape")  # The tap has also held the card up.
    check(".toast .notice")
    line.cut()
    oma.tap(page.get_by_role("button", name="Chat"))
    page.set_viewport_size(SMALL_PHONE["viewport"])
    expect(page.locator(".table-page > .notices .offline")).to_be_visible()
    assert page.evaluate(FIND_COVERED, ".notice") == []


def test_a_replay_fits(site, visit_plainly):
    oma = visit_plainly(locale="de-DE")
    at_the_market(oma, site)
    oma.tap(oma.page.locator(".top-bar").get_by_label("Rückblick"))
    oma.page.locator(".replay-bar input").press("End")
    expect(oma.page.locator(".prompt")).to_contain_text("auf dem Markt")
    assert misfits_at_all_sizes(oma, ".replay-bar input") == []
