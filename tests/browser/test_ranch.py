from statistics import mean

import pytest
from playwright.sync_api import expect

import ranchtable
from tests.browser import keys
from tests.browser.inspecting import FIND_SMALL_TARGETS, SCENE
from tests.browser.pages import DESKTOP, SMALL_PHONE, TABLET, Variety
from tests.browser.ranch import click_action, field, reach
from tests.browser.touring import Tour
from tests.support.playing import played
from tests.support.serving import midgame

pytestmark = pytest.mark.slow

GREENHORN = {"open", "buy", "unlock", "work", "move", "sell", "exchange", "end", "enter"}
WRANGLER = GREENHORN | {"keep", "take", "play", "goods", "decline"}
BOSS = WRANGLER | {"discard", "hire", "place", "claim", "board", "use", "refresh", "house"}


# A short game, with goods enough to try everything.
HOUSE_RULES = {"rounds": 2, "starting_carrots": 12, "starting_boots": 12}
IN_A_TURN = f"{SCENE}:has([data-action=end])"


def tour_of(site, dice, mode, verbs):
    pack = {"version": 1, "ranch_rules": HOUSE_RULES}
    sparing = Variety(sell=4, exchange=4, decline=4, move=2)
    return Tour(site, dice, mode, verbs, sparing, pack)


def test_two_people_play_greenhorn_on_a_tablet(site, dice, visit_plainly):
    both, tour = visit_plainly(TABLET), tour_of(site, dice, "ranch-greenhorn", GREENHORN)
    both.open(site, tour.access)
    tour.play(both, click_action, IN_A_TURN, ".moment", ".contest:has(.candidates)")


def test_two_people_play_wrangler_by_keyboard(site, dice, visit_plainly):
    both, tour = visit_plainly(), tour_of(site, dice, "ranch-wrangler", WRANGLER)
    both.open(site, tour.access)
    keys.take_up(both)
    tour.play(both, click_action, IN_A_TURN, ".draft:has(.ready)")
    assert mean(both.key_presses) < 4


def test_two_people_play_boss_by_touch_on_a_small_phone(site, dice, visit_plainly):
    both, tour = visit_plainly(SMALL_PHONE), tour_of(site, dice, "ranch-boss", BOSS)
    page = both.page
    both.forbid_sideways_scrolling()
    both.open(site, tour.access)

    for device in (DESKTOP, SMALL_PHONE):
        page.set_viewport_size(device["viewport"])
        expect(page.locator(".compact")).to_have_count(int(device is SMALL_PHONE))
        reach(both, ".slot:first-child .horse-card")
        expect(page.locator(".explanation")).to_contain_text("It scores only with a friend.")
        both.check_accessibility(".explanation")
        assert page.evaluate(FIND_SMALL_TARGETS) == []
        both.tap(page.get_by_label("Close"))
        expect(page.locator(".explanation")).to_have_count(0)

    tour.play(both, click_action, IN_A_TURN, f"{SCENE}:has([data-do=place])")
    both.tap(page.get_by_label("Close"))
    if not page.locator(".stage").is_visible():
        both.tap("[data-tab=land]")
    assert both.pinch(".hotspot >> nth=0") > 2


def test_a_four_player_map_on_a_phone_closes_in_until_a_figure_can_be_tapped(site, db, visit):
    anna = visit(SMALL_PHONE)
    page = anna.page
    # Tiles that are laid at random sprawl, which makes the map small.
    anna.open(site, at_a_turn(site, db, "ranch-boss", people=[0], players=4, style="random"))
    tiles = anna.position["view"]["tiles"]
    own = (each for tile in tiles for each in tile["hexes"] if each["owner"] == 0)
    stable = next(each for each in own if len(each["horses"]) == 3)
    figure = page.locator(field(f"horse {stable['horses'][0]['card']}"))
    assert min(figure.bounding_box()[side] for side in ("width", "height")) >= 24

    anna.tap(page.get_by_label("Show the whole board"))
    anna.tap(field(stable["id"]))
    anna.tap(page.get_by_label("Close"))
    anna.tap(figure)
    expect(page.locator("[data-do=sell]")).to_be_visible()

    # A tap would hire or use the employee, so a finger that rests on one asks instead.
    version = anna.position["version"]
    anna.hold(".staff [data-ready] >> nth=0")
    expect(page.locator(".explanation")).to_contain_text("once a turn")
    expect(page.locator(".menu")).to_have_count(0)
    assert anna.position["version"] == version


def at_a_turn(site, db, mode, people, players=2, style="purposeful"):
    """A table at seat 0's first turn."""
    record = played(ranchtable.load(mode, players=players), style)
    end = record.game.parse_action("end")
    return midgame(site, db, record, lambda state: end in state.legal_actions(0), people)


def test_a_turn_shows_what_is_open_says_why_not_and_can_be_undone(site, db, visit_plainly):
    anna = visit_plainly()
    page, mat = anna.page, anna.page.locator("[data-seat='0']")
    anna.open(site, at_a_turn(site, db, "ranch-greenhorn", people=[0]))
    before = mat.inner_text()
    expect(mat).to_contain_text("Main action open")
    horses = anna.position["view"]["score_parts"][0]["horses"]
    expect(mat.locator(".score-parts")).to_contain_text(f"Horses {horses}")

    anna.tap("[data-action=end]")
    expect(page.locator(".asking")).to_contain_text("Leave out your main action?")
    anna.check_accessibility(".asking")
    anna.tap(page.get_by_role("button", name="Cancel"))

    anna.tap("[data-do=work]")
    expect(page.locator(".menu")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".menu")).to_have_count(0)
    expect(page.locator("[data-do=work]")).to_be_focused()

    moves = 1
    while anna.position["view"]["ranchers"][0]["boots"] > 1:
        anna.answer(click_action, lambda _: "exchange boots")
        moves += 1
    hexes = anna.position["view"]["tiles"][0]["hexes"]
    locked = next(each for each in hexes if each["kind"] == "area" and each["owner"] is None)
    missing = locked["cost"] - anna.position["view"]["ranchers"][0]["boots"]
    anna.tap(field(locked["id"]))
    expect(page.locator(".toast")).to_contain_text(f"You need {missing} more boot")
    expect(page.locator(".explanation")).to_contain_text(
        f"Unlocking it costs {locked['cost']} boots."
    )
    page.keyboard.press("Escape")

    anna.answer(click_action, lambda actions: max(each for each in actions if "work" in each))
    expect(mat).to_contain_text("Main action used")
    anna.tap(".slot .horse-card >> nth=0")
    expect(page.locator(".toast")).to_contain_text("You have used your main action.")

    for _ in range(moves):
        with anna.moving_on():
            anna.tap("[data-do=undo]")
    assert mat.inner_text() == before


def test_on_a_shared_screen_a_hand_shows_only_while_its_player_looks(site, db, visit_plainly):
    both = visit_plainly()
    page = both.page
    both.open(site, at_a_turn(site, db, "ranch-wrangler", people=[0, 1]))
    expect(page.locator(".hand-over, .ability")).to_have_count(0)

    both.tap("[data-do=open-hand]")
    card = page.locator(".ability strong").inner_text().strip()
    expect(page.locator(".log")).to_contain_text(f"Anna draws “{card}”.")

    both.answer(click_action, lambda _: "end")
    expect(page.locator(".prompt")).to_contain_text("Ben")
    assert card not in page.content()
