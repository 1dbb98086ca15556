import re
from itertools import permutations
from statistics import mean

import pytest
from playwright.sync_api import expect

from ranchtable import Record
from tests.browser import keys
from tests.browser.abilene import NEAR_TOWN, click_action, field, head_for_town, table_after
from tests.browser.decisions import kinds_of_decision, sit_at
from tests.browser.fitting import misfits, misfits_at_all_sizes
from tests.browser.inspecting import (
    NOTE_ANNOUNCEMENTS,
    SCENE,
    check_what_was_heard,
    inspect,
    inspect_on_sight,
)
from tests.browser.pages import PHONE, SMALL_PHONE

pytestmark = pytest.mark.slow

SICK = ["sick A26 A36 A46", "sick B26 B36 B46"]


def make(visitor, *script):
    """Each line is notation, "roll" or "end_turn". Hand-overs are taken as they come."""
    for line in script:
        if visitor.decision()["covered"]:
            visitor.take_the_screen()
        task = visitor.decision()["task"]
        assert task == (line if line in ("roll", "end_turn") else "act"), f"{task} before {line}"
        visitor.answer(click_action, lambda actions, line=line: line)


def ledger_of(page, seat):
    rows = page.locator(f"[data-ledger='{seat}'] tr").all()
    cells = (row.locator("th, td").all_text_contents() for row in rows)
    return [(words, int(re.sub("[$,]", "", amount).replace("−", "-"))) for words, amount in cells]


def secrets_on(page):
    return page.locator("[data-health=sick], [data-health=healthy]")


def test_a_whole_game_by_keyboard_against_two_bots_from_the_start_page_to_the_rematch(
    site, visit_plainly
):
    anna = visit_plainly()
    page = anna.page
    page.goto(site.url)
    anna.tap("[data-family=abilene] [data-do=new-game]")
    page.get_by_label("Name of player 1").fill("Anna")
    page.get_by_label("Who plays as player 2").select_option("easy")
    anna.tap(page.get_by_text("Options", exact=True))
    page.get_by_label("Herds sold until the game ends").select_option("2")
    anna.tap(page.get_by_role("button", name="Start the game"))
    anna.settle()

    keys.take_up(anna)
    anna.play_to_the_end(click_action, head_for_town)
    assert mean(anna.key_presses) < 3

    with page.expect_download() as download:
        anna.tap(page.get_by_text("Save the record"))
    state = Record.load(download.value.path()).replay()
    assert state.is_over()
    assert len(state.view(None)["sold"]) == 2
    for seat, score in enumerate(state.scores()):
        dollars = f"${score:,}".replace("$-", "−$")
        expect(page.locator(f"[data-total='{seat}']")).to_have_text(dollars)
    expect(page.locator(".course polyline")).to_have_count(3)

    finished = page.url
    anna.tap("[data-do=rematch]")
    expect(page.locator(".prompt")).to_contain_text("Anna, choose your three sick herds.")
    assert page.url != finished


def test_two_people_by_touch_on_a_small_phone_duel_hire_and_negotiate_a_loan(
    site, dice, visit_plainly
):
    dice.script = ["sick C26 C36 C46", "roll 0 0", "roll 4 2", "duel 2 2", "duel 0 3"]
    dice.script += ["roll 0 0", "roll 4 0", "duel 1 4", "roll 0 0"]
    both = visit_plainly(SMALL_PHONE)
    page = both.page
    page.add_init_script(NOTE_ANNOUNCEMENTS)
    both.forbid_sideways_scrolling()
    loans = (f".loan:has({part})" for part in (".source", ".loan-size", ".counters"))
    unseen = inspect_on_sight(both, ".hand-over", ".sale", ".duel", ".explanation", *loans)
    both.open(site, site.new_table("abilene", [None, None], herds_to_end=2))
    make(both, *SICK, "drive A63 A33 3", "roll")

    make(both, "drive B63 B33 3", "roll", "ride B42 A24 4")
    expect(page.locator(".card.duel")).to_contain_text("Duel!")
    make(both, "roll", "roll", "ride B44 B42 2")
    expect(page.locator(".log")).to_contain_text("Both roll 2. Again!")
    expect(page.locator(".log")).to_contain_text("Ben’s cowboy has lost far from home")

    make(both, "drive A33 town 3", "doubt", "roll")
    make(both, "drive B33 B11 2", "drive B36 B35 1", "roll", "ride B42 A24 4", "roll")
    make(both, "drive A64 A33 3", "roll")

    expect(page.locator(".prompt")).to_contain_text("pay the bank $2,000. You lack $500.")
    expect(page.locator(".price-tag").first).to_have_text("−$2,000")
    make(both, "hire B44")
    expect(page.locator(".loan")).to_contain_text("$2,000 wage to the bank")
    expect(page.locator(".prompt")).to_contain_text("Ben, you must pay $2,000 and lack $500.")
    make(both, "ask 0 1000 1500", "counter 2000", "accept")
    both.tap("[data-standing='1'] .marker")
    expect(page.locator(".ledgers")).to_be_visible()
    assert ledger_of(page, 1) == [("Cash", 500), ("Owes Anna", -2000), ("Worth", -1500)]
    assert ledger_of(page, 0) == [("Cash", 2500), ("Due from Ben", 2000), ("Worth", 4500)]
    both.check_accessibility(".ledgers")
    page.go_back()
    expect(page.locator(".ledgers")).to_be_hidden()
    expect(page.locator(field("B44"))).to_have_attribute(
        "aria-label", "Cowboy of Ben on Ben’s pasture, 4 steps from town, place 5 of 8"
    )
    inspect(both, SCENE)

    assert both.pinch(field("town")) > 2
    both.hold(field("town"))
    expect(page.locator(".explanation")).to_contain_text("A herd that gets here is sold")
    both.tap(page.locator(".explanation").get_by_label("Close"))
    expect(page.locator(".explanation")).to_have_count(0)
    both.tap(page.get_by_label("Show the whole board"))

    make(both, "drive B11 town 1", "believe")
    expect(page.get_by_role("dialog")).to_contain_text("Anna wins!")
    expect(page.locator("[data-total]")).to_have_text(["$5,000", "−$1,000"])
    expect(page.locator(".table")).not_to_contain_text("Owes")
    assert ledger_of(page, 1)[1:] == [("Repaid to Anna", -2000), ("Worth", -1000)]
    assert dice.script == []
    prompts = check_what_was_heard(both, "Anna wins!", since=0)
    assert prompts[:4] == [
        "Pass to Anna",
        "Anna, choose your three sick herds.",
        "Pass to Ben",
        "Ben, choose your three sick herds.",
    ]
    assert prompts.count("Ben, you must pay $2,000 and lack $500.") == 1
    inspect(both, "dialog")
    assert unseen == []


def test_at_a_hand_over_the_page_holds_nothing_private(site, dice, visit_plainly):
    dice.script = ["sick C26 C36 C46", "roll 5 0"]
    both = visit_plainly(speed="fast")
    page = both.page
    both.open(site, site.new_table("abilene", [None, None]))
    make(both, SICK[0])
    expect(page.locator(".hand-over")).to_contain_text("Pass to Ben")
    assert secrets_on(page).count() == 0
    assert both.position["view"]["own_answer"] is None

    # No secret is at stake in a turn, so it needs no hand-over, and a rustled herd stays a secret.
    make(both, SICK[1], "drive A63 A33 3", "roll", "ride A42 C36 5")
    assert secrets_on(page).count() == 0
    assert "is sick" not in page.inner_text(".log")

    both.look("Anna")
    expect(secrets_on(page)).to_have_count(10)
    expect(page.locator(".log")).to_contain_text("Anna catches a stray herd! It is sick.")
    both.tap(field("A26"))
    expect(page.locator(".explanation")).to_contain_text("It is sick.")
    both.tap(page.get_by_label("Hide what Anna knows"))
    expect(secrets_on(page)).to_have_count(0)
    assert "is sick" not in page.content()


def test_a_move_can_be_taken_back_until_the_dice_fall(site, dice, visit_plainly):
    dice.script = ["roll 1 0"]
    anna = visit_plainly()
    page = anna.page
    anna.open(site, site.new_table("abilene", [None, "random", "random"]))
    make(anna, SICK[0], "drive A63 A52 2")  # A longer way than the shortest.
    expect(page.locator(".prompt")).to_contain_text("1 step left")
    with anna.moving_on():
        anna.tap("[data-do=undo]")
    expect(page.locator(".prompt")).to_contain_text("3 steps left")
    assert "drives" not in page.inner_text(".log")

    make(anna, "drive A63 A33 3", "roll")
    expect(page.locator("[data-do=undo]")).to_have_count(0)
    make(anna, "ride A44 A43 1")
    expect(page.locator("[data-do=undo]")).to_be_visible()
    expect(page.locator("[data-do=end-turn]")).to_be_visible()


def test_two_rides_take_three_taps_at_most_whichever_cowboys_ride_in_whichever_order(
    site, visit_plainly
):
    """With two for the herd and one for the dice, that makes six for a plain turn."""
    anna = visit_plainly()
    taps = []
    anna.before_tap = lambda: taps.append(1)
    rides = {"A24": "ride A24 A14 1", "A44": "ride A44 A55 1", "A42": "ride A42 A41 1"}
    anna.open(site, table_after(site, "0: drive A63 A33 3", "*: roll 1 1"))
    for first, second in permutations(rides.values(), 2):
        taps.clear()
        make(anna, first)
        expect(anna.page.locator(f"[data-way='{second}']")).to_have_count(1)
        assert len(taps) <= 2
        with anna.moving_on():
            anna.tap("[data-do=undo]")
    make(anna, rides["A42"])
    taps.clear()
    make(anna, rides["A24"])
    assert len(taps) == 1


def test_prices_are_on_the_page_before_they_are_paid(site, visit_plainly):
    both = visit_plainly()
    page = both.page
    both.open(site, table_after(site, *NEAR_TOWN))
    expect(page.locator(field("A33"))).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".price-tag text")).to_have_text(
        ["The bank pays you $1,000.", "You bet $500 with each guesser."]
    )
    make(both, "drive A33 town 3")
    if both.decision()["covered"]:
        both.take_the_screen()
    expect(page.locator("[data-action=doubt] small")).to_have_text(
        ["healthy: −$500", "sick: +$500"]
    )


def test_the_eyes_of_a_shared_screen_and_a_loan_request_fit_beside_long_names(site, visit_plainly):
    three, kinds = visit_plainly(locale="de-DE"), kinds_of_decision("abilene")
    sit_at(three, site, kinds["abilene-prompt-pen", "pen"], seats=[0, 1, 2])
    expect(three.page.locator(".peek")).to_have_count(4)
    assert misfits_at_all_sizes(three) == []

    case = kinds["abilene-prompt-pay", "ask"]
    sit_at(three, site, case, seats=[0, 1, 2])
    three.tap(f"[data-action='ask {case.action.split()[1]}']")
    for width, height in [(360, 560), (360, 640), (375, 629), (740, 340)]:
        three.page.set_viewport_size({"width": width, "height": height})
        assert misfits(three, "[data-do=ask]") == []
        assert three.page.locator(".loan").evaluate("(it) => it.scrollHeight <= it.clientHeight")


def test_a_zoomed_board_pans_to_where_another_player_moves(site, visit_plainly):
    access = table_after(site, "0: drive A63 A33 3", "*: roll 0 0")
    anna = visit_plainly(PHONE, speed="fast")
    anna.return_to(site, access, 0)
    for _ in range(3):
        anna.tap(anna.page.get_by_label("Zoom in"))
    herd = anna.page.locator(field("B65"))
    expect(herd).not_to_be_in_viewport()
    ben = visit_plainly()
    ben.return_to(site, access, 1)
    make(ben, "drive B65 B54 1")
    expect(herd).to_be_in_viewport(ratio=0.9)


def test_a_tap_that_does_nothing_says_why(site, visit):
    anna = visit(locale="de-DE")
    anna.open(site, site.new_table("abilene", [None, "random", "random"]))
    make(anna, SICK[0])
    for name, reason in [
        ("B66", "Diese Herde steht nicht auf deinem Weideland. Regel A8"),
        ("A11", "Wähle zuerst eine der leuchtenden Herden."),
        ("A66", ""),
        ("A33", "Eine andere Figur steht im Weg. Regel A6"),
    ]:
        anna.tap(field(name))
        expect(anna.page.locator(".toast")).to_have_text(reason)
    expect(anna.page.locator(".cash").first).to_contain_text("2.000 $")


def test_bots_are_shown_move_by_move_until_the_speed_is_set_to_instant(site, visit_plainly):
    watcher = visit_plainly(speed="normal")
    page = watcher.page
    access = site.new_table("abilene", ["heuristic"] * 3, herds_to_end=5)
    page.goto(f"{site.url}/table/{access['table']}#host={access['host_token']}")
    expect(page.locator(".prompt")).to_contain_text("rolls")
    expect(page.locator(".final-score")).to_have_count(0)

    watcher.tap(page.get_by_label("Settings"))
    watcher.tap(page.get_by_label("Instant"))
    expect(page.locator(".final-score")).to_be_visible()


def test_two_fingers_zoom_and_one_pans_without_tapping_a_field(site, visit):
    anna = visit(PHONE)
    page = anna.page
    anna.open(site, site.new_table("abilene", [None, "random"]))
    town = page.locator(field("town"))
    assert anna.pinch(field("town")) > 2
    zoomed = town.bounding_box()
    anna.swipe((200, 400, 0, -15))
    assert town.bounding_box()["y"] < zoomed["y"] - 60
    expect(page.locator(".explanation")).to_have_count(0)
    expect(page.locator(".toast")).to_be_empty()


def test_arrows_keep_to_the_moves_escape_drops_a_herd_and_the_focus_explains(site, visit_plainly):
    anna = visit_plainly()
    page, focus = anna.page, anna.page.locator(":focus")
    anna.open(site, site.new_table("abilene", [None, "random"]))
    keys.take_up(anna)
    make(anna, SICK[0])
    expect(focus).to_have_attribute("data-field", "A26")
    expect(page.locator(".hotspot[tabindex='0']")).to_have_count(1)

    page.keyboard.press("Enter")
    expect(page.locator(".target")).not_to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.locator(".target")).to_have_count(0)

    page.keyboard.press("ArrowUp")  # No other herd lies that way.
    expect(focus).to_have_attribute("data-field", "A26")
    page.keyboard.press("Shift+ArrowUp")
    expect(focus).to_have_attribute("data-field", "A15")
    expect(page.get_by_role("tooltip")).to_contain_text("Only Anna drives herds here.")
    page.keyboard.press("Escape")
    expect(page.locator(".explanation")).to_have_count(0)

    # The zoomed board follows the focus.
    for key in ("+", "+", "+", "End"):
        page.keyboard.press(key)
    expect(page.get_by_label("Show the whole board")).to_be_visible()
    expect(focus).to_have_attribute("data-field", "A66")
    expect(focus).to_be_in_viewport(ratio=0.9)
