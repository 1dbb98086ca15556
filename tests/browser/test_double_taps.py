"""A control that has just appeared or moved under the finger ignores that tap."""

import pytest
from playwright.sync_api import expect

from tests.browser import keys
from tests.browser.abilene import click_action, field, head_for_town
from tests.browser.line import Line
from tests.browser.pages import DESKTOP, PHONE, TABLET
from tests.browser.test_abilene import SICK, make
from tests.support.advising import choices_in
from tests.support.serving import GUEST

pytestmark = pytest.mark.slow

IS_AT = "([x, y, selector]) => !!document.elementFromPoint(x, y)?.closest(selector)"


@pytest.fixture
def sit(visit_plainly):
    def make_one(device, **options):
        visitor = visit_plainly(device, **options)
        visitor.line = Line(visitor)
        return visitor

    return make_one


def check_only_the_first_counts(visitor, first, then, across=0.5, down=0.5):
    """Taps `first`, and the same point again as soon as `then` is there. Returns that point."""
    page, target = visitor.page, visitor.page.locator(first).first
    target.hover()  # This scrolls to it, and waits until it is still.
    box = target.bounding_box()
    point = box["x"] + across * box["width"], box["y"] + down * box["height"]
    before = len(visitor.line.sent())
    with visitor.in_haste():
        with visitor.moving_on():
            visitor.tap_at(*point)
        page.wait_for_function(IS_AT, arg=[*point, then])
        visitor.tap_at(*point)
    assert len(visitor.line.sent()) == before + 1
    return point


def table_where(site, mode, is_wanted, players=2, bots=False):
    for record, step, seat, actions in choices_in(mode, players):
        if is_wanted(actions):
            others = "random" if bots else None
            return site.upload(
                record, [None if s == seat else others for s in range(players)], step
            )
    raise AssertionError("no game gets there")


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_believe_does_not_answer_for_the_next_person(site, sit, speed):
    all_three = sit(PHONE, speed=speed)
    all_three.open(site, table_where(site, "abilene", lambda moves: "believe" in moves, players=3))
    all_three.take_the_screen()
    point = check_only_the_first_counts(all_three, "[data-action=believe]", "[data-action=believe]")
    with all_three.moving_on():
        all_three.tap_at(*point)


def test_a_pick_in_the_draft_keeps_one_horse(site, sit):
    anna = sit(TABLET)
    access = table_where(site, "ranch-boss", lambda moves: "keep" in moves[0], bots=True)
    anna.open(site, access)
    check_only_the_first_counts(anna, ".draft .ready", ".draft .ready", across=0.9)


def test_a_discard_throws_away_one_horse(site, sit):
    anna = sit(TABLET)
    access = table_where(site, "ranch-boss", lambda moves: "discard" in moves[0], bots=True)
    anna.open(site, access)
    anna.tap(".draft .horse-card >> nth=0")
    check_only_the_first_counts(anna, "[data-do=discard]", "[data-do=discard]", across=0.8)


def test_a_bonus_card_does_not_play_the_next_one(site, sit):
    hand = {"play spare-planks", "play lucky-horseshoe"}  # Neither asks a question when played.
    anna = sit(TABLET)
    anna.open(site, table_where(site, "ranch-wrangler", hand.issubset, bots=True))
    check_only_the_first_counts(anna, ".bonus .ready", ".bonus .ready")


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_a_turns_last_tap_neither_rolls_the_next_players_die_nor_undoes_it(site, sit, speed):
    both = sit(DESKTOP, speed=speed)
    both.open(site, table_where(site, "trail-cowboy", {"pass", "buy-foal"}.issubset))
    after = "[data-do=roll], [data-do=undo]"
    check_only_the_first_counts(both, "[data-action=pass]", after, across=0.8)


def test_a_line_of_chat_is_posted_once_however_slow_the_line(site, sit):
    anna = sit(PHONE)
    page = anna.page
    anna.return_to(site, site.new_table("abilene", [None, GUEST]), 0)
    anna.tap(page.get_by_role("button", name="Chat"))
    for said in (1, 2):
        page.fill("[name=message]", "Howdy")
        anna.line.hold()
        anna.tap(".chat [type=submit]")
        anna.tap(".chat [type=submit]")
        page.press("[name=message]", "Enter")
        anna.line.mend()
        expect(page.locator("[name=message]")).to_have_value("")
        assert [each["text"] for each in anna.line.sent()] == ["Howdy"] * said


def test_a_card_that_another_device_brings_up_ignores_a_click_aimed_at_the_board(site, sit):
    record, step, seller, moves = next(
        each for each in choices_in("abilene") if any(" town " in move for move in each[3])
    )
    access = site.upload(record, stop=step)
    guesser = sit(DESKTOP)
    believe = guesser.page.locator("[data-action=believe]")
    with site.sit(access, seller) as other:
        guesser.return_to(site, access, 1 - seller)
        with guesser.in_haste():
            other.answer(seller, next(move for move in moves if " town " in move))
            guesser.tap(believe)
        assert guesser.line.sent() == []
        guesser.tap(believe)
        assert [each["action"] for each in guesser.line.sent()] == ["believe"]


def test_quick_play_by_finger_and_by_key_loses_no_tap(site, sit):
    anna = sit(PHONE)
    page = anna.page
    anna.open(site, site.new_table("abilene", [None, "random"]))
    with anna.in_haste():
        make(anna, SICK[0], "drive A63 A53 1")
        keys.take_up(anna)
        anna.answer(click_action, head_for_town)
        width = page.locator(field("town")).bounding_box()["width"]
        anna.uses_keys = False
        for _ in range(2):
            anna.tap(page.get_by_label("Zoom in"))
    assert page.locator(field("town")).bounding_box()["width"] > 2 * width
