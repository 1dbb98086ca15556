import re

import pytest
from playwright.sync_api import expect

from ranchtable import modes
from tests.browser import abilene, ranch, trail
from tests.browser.guide import begin, taps
from tests.browser.pages import DESKTOP, SMALL_PHONE, TABLET

pytestmark = pytest.mark.slow

DEVICES = {
    "abilene": SMALL_PHONE,
    "trail-junior": TABLET,
    "trail-beginner": {**SMALL_PHONE, "viewport": {"width": 360, "height": 560}},
    "trail-cowboy": {**SMALL_PHONE, "viewport": {"width": 740, "height": 340}},
    "ranch-greenhorn": SMALL_PHONE,
    "ranch-boss": SMALL_PHONE,
}
IN_GERMAN = "ranch-boss"
SCENES = {"abilene": abilene, "ranch": ranch, "trail": trail}

NOTE_SPEECH = """
window.spoken = [];
speechSynthesis.speak = (utterance) => spoken.push(utterance.text);
"""


@pytest.fixture
def newcomer(visit_plainly):
    def make(*device, **options):
        visitor = visit_plainly(*device, **options)
        visitor.context.add_init_script(NOTE_SPEECH)
        return visitor

    return make


@pytest.mark.parametrize("mode", modes())
def test_tapping_where_the_hand_points_leads_to_a_game_of_ones_own(site, newcomer, mode):
    language = "de-DE" if mode == IN_GERMAN else "en-US"
    anna = newcomer(DEVICES.get(mode, DESKTOP), locale=language)
    begin(anna, site, mode)
    texts = []
    for tap in taps(anna):
        assert tap["faults"] == [], tap["text"]
        assert tap["lit"] or not anna.position["guide"]["look"], tap["text"]
        texts.append(tap["text"])
    assert texts[-1].endswith("Viel Spaß!" if mode == IN_GERMAN else "Have fun!")
    assert anna.page.evaluate("spoken")[: len(texts)] == (texts if mode == "trail-junior" else [])

    anna.settle()
    anna.answer(SCENES[mode.split("-")[0]].click_action, lambda actions: actions[-1])
    assert anna.position["guide"] is None


def test_the_guide_answers_a_wrong_move_and_leads_back_from_a_wrong_turning(site, newcomer):
    anna = newcomer()
    page = anna.page
    begin(anna, site, "ranch-wrangler")
    anna.check_accessibility(".coach")
    anna.tap("[data-do=learn-first]")
    expect(page.locator("h1")).to_contain_text("Greenhorn")
    card = next(tap for tap in taps(anna) if "buy this horse" in tap["text"])["text"]

    version = anna.position["version"]
    anna.tap("[data-do=work]")
    anna.tap(page.locator(".menu button").first)
    expect(page.locator(".toast")).to_contain_text("Follow the hand")
    assert anna.position["version"] == version
    way = taps(anna)
    next(way), next(way)
    expect(page.locator(".menu")).to_have_count(0)

    page.reload()
    expect(page.locator(".coach p")).to_have_text(card)
    anna.tap("[data-do=end-guide]")
    expect(page.locator(".coach")).to_have_count(0)
    anna.settle()
    anna.answer(ranch.click_action, lambda actions: next(a for a in actions if "work" in a))


def test_stray_taps_do_not_end_a_childs_guide(site, newcomer):
    child = newcomer(SMALL_PHONE)
    page = child.page
    begin(child, site, "trail-junior")
    card = next(tap for tap in taps(child) if child.page.locator(".slot .ready").count())
    expect(page.locator(".onward")).to_be_hidden()

    child.tap("[data-do=end-guide]")
    child.tap("[data-do=stay]")
    expect(page.locator(".coach p")).to_have_text(card["text"])
    child.tap("[data-do=end-guide]")
    child.tap("[data-do=leave-guide]")
    expect(page.locator(".coach")).to_have_count(0)
    expect(page.locator(".top-bar")).to_be_in_viewport()


def test_the_hand_leads_over_a_tab_to_what_a_drawer_hides(site, newcomer):
    anna = newcomer(SMALL_PHONE)
    page = anna.page
    begin(anna, site, "trail-beginner")
    way = taps(anna)
    next(
        tap for tap in way if page.locator(".hotspot.live").count() and "read-on" not in tap["key"]
    )
    for closing in ("[data-tab=log][aria-expanded=true]", "[data-do=show-me]"):
        anna.tap("[data-tab=log]")
        tip = next(taps(anna))
        under = "({ x, y }) => document.elementFromPoint(x, y).closest('button').dataset.tab"
        assert page.evaluate(under, tip) == "log"
        anna.tap(closing)
        expect(page.locator(".log")).to_be_hidden()


def test_the_focus_follows_the_hand_and_a_zoomed_board_hides_nothing(site, newcomer):
    anna = newcomer()
    page = anna.page
    begin(anna, site, "abilene")
    herds = [f"[data-field={herd}]" for herd in ("A36", "A56", "A63")]
    read = "[data-do=read-on]"
    for thing in [*[read] * 3, *herds, "[data-do=sick]", read]:
        text = page.locator(".coach p").text_content()
        expect(page.locator(thing)).to_be_focused()
        expect(page.locator("[aria-live]").filter(has_text=text)).to_have_count(1)
        page.keyboard.press("Enter")
        if "data-do" in thing:
            expect(page.locator(".coach p")).not_to_have_text(re.compile(f"{text[:20]}|Watch"))

    for _ in range(3):
        anna.tap(page.get_by_label("Zoom in"))
    way = taps(anna)
    next(way), next(way)
    expect(page.locator(".zoomed")).to_have_count(0)
