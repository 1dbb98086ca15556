"""What the ranch keeps in view on each screen, and how a small one follows the action."""

import pytest
from playwright.sync_api import expect

import ranchtable
from tests.browser.decisions import kinds_of_decision, sit_at
from tests.browser.hints import follow_the_hand
from tests.browser.pages import PHONE
from tests.browser.ranch import click_action
from tests.support.playing import played
from tests.support.serving import midgame

pytestmark = pytest.mark.slow

TINY_PHONE = {**PHONE, "viewport": {"width": 360, "height": 560}}

# Those of the things whose middle, top or foot a finger would miss.
FIND_THE_HIDDEN = """async (selector) => {
  for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
  const things = [...document.querySelectorAll(selector)];
  const hidden = things.filter((thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return [y + 8, y + height / 2, y + height - 4]
      .some((level) => !thing.contains(document.elementFromPoint(x + width / 2, level)));
  });
  return { all: things.length, hidden: hidden.map((thing) => thing.innerText) };
}"""
NOTE_THE_PANES = """window.opened = [];
new MutationObserver(() => {
  const pane = document.querySelector(".pane:not([hidden])")?.dataset.pane;
  const words = document.querySelector(".prompt > p")?.textContent;
  opened.push([pane, words]);
}).observe(document, { subtree: true, attributes: true, characterData: true, childList: true })"""


def check_in_view(visitor, size, **counts):
    visitor.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    parts = {
        "display": ".display .slot",
        "cards": ".bonus .ability",
        "employees": ".worker",
        "mats": ".player",
        "rounds": ".schedule li",
        "others": ".log, .board, .yard",
        "land": ".board, .yard",
    }
    for part, count in counts.items():
        found = visitor.page.evaluate(FIND_THE_HIDDEN, parts[part])
        assert found == {"all": count, "hidden": []}, f"{part} at {size}"


def test_a_late_turn_of_boss_has_all_that_it_needs_in_view(site, visit_plainly):
    oma = visit_plainly(locale="de-DE")
    sit_at(oma, site, kinds_of_decision("ranch-boss")["ranch-prompt-turn", "buy"])
    for size in [(820, 1100), (1024, 700), (1366, 625), (1366, 768), (1920, 1080)]:
        check_in_view(oma, size, display=8, cards=4, employees=6, mats=4, rounds=5, others=2)
    assert oma.page.locator("[role=log]").bounding_box()["height"] > 200
    check_in_view(oma, (390, 720), display=8, cards=4, employees=6, land=2)
    for size in [(360, 560), (740, 340), (915, 360)]:
        check_in_view(oma, size, display=8, cards=4, employees=6)


def test_the_view_follows_the_bots_and_comes_back_for_the_turn(site, db, visit_plainly):
    record = played(ranchtable.load("ranch-boss", players=2), "purposeful")
    anna = visit_plainly(TINY_PHONE, speed="fast")
    page = anna.page

    def is_about_to_swap(state):
        is_first = state.round > 1 and state.active == state.start_player == 0
        return is_first and state.step.prompt(state).key == "ranch-prompt-swap"

    anna.open(site, midgame(site, db, record, is_about_to_swap))
    expect(page.locator("[data-pane=helpers]")).to_be_visible()
    page.evaluate(NOTE_THE_PANES)
    anna.answer(click_action, min)
    while not any(move["action"] == "end" for move in anna.decision()["moves"]):
        anna.answer(click_action, min)

    wanted = {" buys ": "display", " unlocks ": "land"}
    seen = [
        (pane, place)
        for pane, words in page.evaluate("opened")
        for verb, place in wanted.items()
        if verb in words
    ]
    assert seen
    assert all(pane == place for pane, place in seen)
    can_buy = any(move["action"].startswith("buy") for move in anna.decision()["moves"])
    expect(page.locator(f"[data-pane={'display' if can_buy else 'land'}]")).to_be_visible()


def test_a_hint_finds_its_target_while_another_tab_is_open(site, visit_plainly):
    anna = visit_plainly(TINY_PHONE)
    sit_at(anna, site, kinds_of_decision("ranch-boss")["ranch-prompt-turn", "unlock"])
    version = anna.position["version"]
    anna.tap(".standings [data-standing='1'] .marker")
    expect(anna.page.locator("[data-seat='1']")).to_be_in_viewport()
    anna.tap("[data-do=hint]")
    anna.page.wait_for_selector(".guide-hand", state="attached")
    follow_the_hand(anna)
    assert anna.position["version"] > version
