"""No tap without a decision, and no long wait."""

import re

import pytest
from playwright.sync_api import expect

import ranchtable
from ranchtable.core.record import parse_line
from tests.browser.abilene import field
from tests.browser.pages import PHONE
from tests.browser.test_abilene import SICK, make

pytestmark = pytest.mark.slow

# The countdown's timer is the test's to set off, however slow the machine is.
HOLD_COUNTDOWNS = """{
  const { setTimeout: set, clearTimeout: clear } = window, held = new Map();
  window.setTimeout = (work, ms) => {
    const id = set(ms === 2500 ? () => {} : work, ms);
    if (ms === 2500) held.set(id, work);
    return id;
  };
  window.clearTimeout = (id) => { held.delete(id); clear(id) };
  window.runOut = () => [...held.values()].map((work) => work()).length;
}"""


@pytest.fixture
def anna(visit_plainly):
    visitor = visit_plainly(PHONE, goes_on=True)
    visitor.page.add_init_script(HOLD_COUNTDOWNS)
    return visitor


def play_a_turn(visitor, site, dice, rival, last="ride A44 A43 1", **options):
    dice.script = ["sick C26 C36 C46", f"roll {last[-1]} 0"]
    visitor.open(site, site.new_table("abilene", [None, rival], **options))
    make(visitor, *SICK[: 1 if rival else 2], "drive A63 A33 3", "roll", last)


def test_a_bot_goes_on_after_a_countdown_that_undo_or_a_key_stops(site, dice, anna):
    page, countdown = anna.page, anna.page.locator(".countdown")
    play_a_turn(anna, site, dice, "random")
    expect(page.locator(".prompt")).to_contain_text("Anna, your turn is about to end.")
    with anna.moving_on():
        anna.tap("[data-do=undo]")
    assert page.evaluate("runOut()") == 0

    make(anna, "ride A44 A45 1")
    expect(countdown).to_have_count(1)
    page.keyboard.press("Tab")
    expect(page.locator(".prompt")).to_contain_text("Anna, end your turn or undo a move.")
    assert page.evaluate("runOut()") == 0

    with anna.moving_on():
        anna.tap("[data-do=undo]")
    make(anna, "ride A44 A43 1")
    with anna.moving_on():
        assert page.evaluate("runOut()") == 1
    expect(page.locator(".log")).to_contain_text("Ben drives")


def test_the_next_person_is_asked_at_once_and_undo_is_still_there(site, dice, anna):
    play_a_turn(anna, site, dice, None)
    expect(anna.page.locator(".prompt")).to_contain_text("Ben")
    assert anna.page.locator("[data-do=end-turn], .countdown").count() == 0
    with anna.moving_on():
        anna.tap(anna.page.get_by_label("Undo for Anna"))
    make(anna, "ride A44 A45 1")


@pytest.mark.parametrize(("memory", "countdowns"), [("held", 1), (True, 0)])
def test_the_only_pen_needs_a_tap_only_if_it_ends_the_only_look(
    site, dice, anna, memory, countdowns
):
    play_a_turn(anna, site, dice, "random", "ride A42 C36 5", memory=memory)
    expect(anna.page.locator(".prompt")).to_contain_text("It is sick.")
    assert anna.page.evaluate("runOut()") == countdowns
    if countdowns:
        expect(anna.page.locator(field("A63"))).to_have_attribute("aria-label", re.compile("sick"))


@pytest.mark.parametrize("target", ["[data-do=skip-ahead]", ".prompt > p"])
def test_a_tap_skips_to_the_next_decision_and_loses_no_line(site, dice, visit_plainly, target):
    anna = visit_plainly(PHONE, speed="normal")
    page = anna.page
    dice.script = ["roll 0 0"]
    record = ranchtable.Record(ranchtable.load("abilene"))
    for line in (*(f"{seat}: {SICK[seat]}" for seat in range(2)), "2: sick C26 C36 C46"):
        record.append(*parse_line(record.game, line))
    anna.open(site, site.upload(record, [None, "heuristic", "heuristic"]))
    make(anna, "drive A63 A33 3")
    page.evaluate("window.setTimeout = () => 0")  # From now on, no beat ends by itself.
    anna.tap("[data-do=roll]")
    page.wait_for_selector(".table[aria-busy=true]")
    while not anna.position["view"]["turn"] > 3:
        page.wait_for_timeout(20)
    anna.tap(target)
    anna.settle()
    expect(page.locator(".log")).to_contain_text("Cleo drives")
    expect(page.locator("[data-do=skip-ahead]")).to_have_count(0)
