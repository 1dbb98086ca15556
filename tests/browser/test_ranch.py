from random import Random

import pytest
from playwright.sync_api import expect

import ranchtable
from ranchtable.tables.match import Match
from tests.browser.pages import DESKTOP, PHONE, TABLET, Variety
from tests.browser.ranch import click_action, field
from tests.support.playing import played
from tests.support.serving import Dice, midgame

pytestmark = pytest.mark.slow

GREENHORN = {"open", "buy", "unlock", "work", "move", "sell", "exchange", "end", "enter", "take"}
WRANGLER = GREENHORN | {"keep", "play", "goods", "decline"}
BOSS = WRANGLER | {"discard", "hire", "place", "claim", "board", "use", "refresh", "house"}


def chooser():
    """Sparing with what loses horses and goods, so that there is enough to try the rest."""
    return Variety(sell=4, exchange=4, decline=4, move=2)


def verbs_used(game, seed):
    """The same game as the browser's with these dice, but without a browser."""
    match, dice, choose = Match(game, frozenset({0, 1})), Dice(), chooser()
    dice.rng = Random(seed)

    def persons_entry():
        seat, task = next(iter(match.tasks().items()))
        if task != "act":
            return match.roll(seat, dice) if task == "roll" else match.end_turn(seat)
        return match.act(seat, choose(map(game.format_action, match.state.legal_actions(seat))))

    while not match.state.is_over():
        match.enter(match.automatic(dice, {}) or persons_entry())
    return choose.used.keys()


@pytest.mark.parametrize(
    ("mode", "device", "verbs"),
    [
        ("ranch-greenhorn", TABLET, GREENHORN),
        ("ranch-wrangler", DESKTOP, WRANGLER),
        ("ranch-boss", PHONE, BOSS),
    ],
    ids=["greenhorn", "wrangler", "boss"],
)
def test_two_people_play_to_the_end_with_every_kind_of_action(
    site, dice, visit, mode, device, verbs
):
    game = ranchtable.load(mode, players=2)
    dice.rng = Random(next(seed for seed in range(2000) if verbs_used(game, seed) >= verbs))
    both, choose = visit(device), chooser()
    both.open(site, site.new_table(mode, [None, None]))
    both.play_to_the_end(click_action, choose)
    assert choose.used.keys() >= verbs
    assert not both.scrolls_sideways()
    both.check_the_totals(site)


def at_a_turn(site, db, mode, people):
    """A table at seat 0's first turn."""
    record = played(ranchtable.load(mode, players=2), "purposeful")
    end = record.game.parse_action("end")
    return midgame(site, db, record, lambda state: end in state.legal_actions(0), people)


def test_a_turn_shows_what_is_open_says_why_not_and_can_be_undone(site, db, visit):
    anna = visit()
    page, mat = anna.page, anna.page.locator("[data-seat='0']")
    anna.open(site, at_a_turn(site, db, "ranch-greenhorn", people=[0]))
    before = mat.inner_text()
    expect(mat).to_contain_text("Main action open")
    expect(mat.locator(".score-parts")).to_contain_text("Horses 4")

    anna.tap("[data-action=end]")
    expect(page.get_by_role("dialog")).to_contain_text("Leave out your main action?")
    anna.tap(page.get_by_role("button", name="Cancel"))

    for action in ("exchange boots", "exchange boots"):
        anna.answer(click_action, lambda _, action=action: action)
    hexes = anna.position["view"]["tiles"][0]["hexes"]
    locked = next(each for each in hexes if each["kind"] == "area" and each["owner"] is None)
    anna.tap(field(locked["id"]))
    expect(page.locator(".toast")).to_contain_text(f"You need {locked['cost']} more boots.")

    anna.answer(click_action, lambda _: "work 6 0")
    expect(mat).to_contain_text("Main action used")
    anna.tap(".slot .horse-card >> nth=0")
    expect(page.locator(".toast")).to_contain_text("You have used your main action.")

    for _ in range(3):
        with anna.moving_on():
            anna.tap("[data-do=undo]")
    assert mat.inner_text() == before


def test_on_a_shared_screen_a_hand_shows_only_during_its_players_turn(site, db, visit):
    both = visit()
    page = both.page
    both.open(site, at_a_turn(site, db, "ranch-wrangler", people=[0, 1]))
    expect(page.locator(".hand-over")).to_contain_text("Pass to Anna")
    expect(page.locator(".ability")).to_have_count(0)

    both.take_the_screen()
    card = page.locator(".ability strong").inner_text().strip()
    expect(page.locator(".log")).to_contain_text(f"Anna draws “{card}”.")

    both.answer(click_action, lambda _: "end")
    expect(page.locator(".hand-over")).to_contain_text("Pass to Ben")
    assert card not in page.content()
