"""Two people at one device: whose secrets show, and whose moves can be taken back."""

import pytest
from playwright.sync_api import expect

from tests.browser import ranch
from tests.browser.abilene import NEAR_TOWN, field, table_after
from tests.browser.company import join, link_for
from tests.browser.line import Line
from tests.browser.pages import PHONE, TABLET
from tests.browser.test_abilene import SICK, make, secrets_on
from tests.browser.test_ranch import at_a_turn
from tests.support.serving import GUEST

pytestmark = pytest.mark.slow

ROLLED = ["0: drive A63 A33 3", "*: roll 5 1"]
RUSTLING = "ride A42 C36 5"


@pytest.fixture
def both(visit_plainly):
    visitor = visit_plainly(TABLET)
    visitor.line = Line(visitor)
    return visitor


@pytest.fixture
def rustled(site, both):
    """Anna has caught a sick stray, and has a die left."""
    both.open(site, table_after(site, *ROLLED, f"0: {RUSTLING}"))
    return both


def look(visitor, name):
    visitor.tap(visitor.page.get_by_label(f"Show what {name} knows"))
    visitor.take_the_screen()


def check_abilene_is_public(page):
    assert secrets_on(page).count() == 0
    assert page.locator(".advice-words, .advised-way, [data-advised], .explanation").count() == 0
    for words in ("It is sick", "Hint:", ", sick, ", ", healthy, "):
        assert words not in page.content()


def test_anothers_eye_puts_herds_hint_note_and_log_away_before_an_opaque_card_shows(rustled):
    page = rustled.page
    rustled.tap("[data-do=hint]")
    rustled.take_the_screen()
    expect(page.locator(".announcer")).to_contain_text("Hint:")
    expect(page.locator(".log")).to_contain_text("It is sick.")

    rustled.line.hold()
    rustled.tap(page.get_by_label("Show what Ben knows"))
    expect(page.locator(".hand-over")).to_contain_text("Pass to Ben")
    check_abilene_is_public(page)
    cover = page.locator(".hand-over").evaluate("(it) => getComputedStyle(it).backgroundColor")
    assert cover.startswith("rgb(")


def test_the_bulb_ends_anothers_look_and_gives_its_hint_after_the_card(rustled):
    page = rustled.page
    look(rustled, "Ben")
    expect(secrets_on(page)).to_have_count(9)
    rustled.tap("[data-do=hint]")
    expect(page.locator(".hand-over")).to_contain_text("Pass to Anna")
    check_abilene_is_public(page)
    rustled.take_the_screen()
    expect(page.locator(".advice-words")).to_be_visible()


def test_a_hand_is_never_beside_a_card_whoever_is_due(site, db, both):
    page, hand = both.page, both.page.locator(".ability")
    both.open(site, at_a_turn(site, db, "ranch-wrangler", people=[0, 1]))
    both.take_the_screen()
    both.answer(ranch.click_action, lambda _: "end")
    both.take_the_screen()
    bens = hand.locator("strong").inner_text().strip()

    both.tap(page.get_by_label("Show what Anna knows"))
    expect(page.locator(".hand-over")).to_contain_text("Pass to Anna")
    assert bens not in page.content()

    both.tap("[data-do=look]")
    annas = hand.locator("strong").inner_text().strip()
    assert page.locator(".hand-over").count() == 0
    expect(page.locator(".prompt")).to_contain_text("Ben")
    both.tap("[data-do=stop-looking]")
    expect(page.locator(".hand-over")).to_contain_text("Pass to Ben")
    assert annas not in page.content()


def test_the_eye_hides_at_once_when_offline_and_the_table_stays_up_to_date(site, dice, both):
    dice.script = ["roll 5 1"]
    page = both.page
    both.open(site, table_after(site))
    look(both, "Anna")
    make(both, "drive A63 A33 3", "roll", RUSTLING)
    expect(secrets_on(page)).to_have_count(10)
    both.line.cut()
    both.tap(page.get_by_label("Hide what Anna knows"))
    check_abilene_is_public(page)
    expect(page.locator(field("A63"))).to_have_attribute(
        "aria-label",
        "Herd of Strays, health unknown, on Anna’s pasture, 6 steps from town, place 4 of 12",
    )

    both.tap(page.get_by_label("Show what Ben knows"))
    both.tap("[data-do=look]")
    expect(page.locator(".toast")).to_contain_text("once the connection is back")
    both.line.mend()
    check_abilene_is_public(page)
    both.take_the_screen()
    expect(secrets_on(page)).to_have_count(9)


def test_a_move_that_lands_after_the_eye_was_tapped_is_told_without_its_secret(site, both):
    page = both.page
    both.open(site, table_after(site, *ROLLED))
    look(both, "Anna")
    both.line.hold()
    for target in (field("A42"), field("C36"), page.get_by_label("Hide what Anna knows")):
        both.tap(target)
    check_abilene_is_public(page)
    page.evaluate("line.held.pop()")  # The server never hears that the look is over.
    both.line.mend()
    expect(page.locator(".log")).to_contain_text("Anna catches a stray herd!")
    check_abilene_is_public(page)


def test_half_chosen_sick_herds_are_put_away_by_a_reconnect_and_come_back(site, both):
    page = both.page
    both.open(site, site.new_table("abilene", [None, None]))
    both.take_the_screen()
    both.tap(field("A46"))
    both.line.cut()
    expect(page.get_by_label("Hide what Anna knows")).to_be_visible()
    both.line.mend()
    expect(page.locator(".hand-over")).to_contain_text("Pass to Anna")
    check_abilene_is_public(page)
    expect(page.locator(field("A46"))).to_have_attribute("tabindex", "-1")
    both.take_the_screen()
    expect(page.locator(field("A46"))).to_have_attribute("aria-pressed", "true")


def test_a_secret_choice_is_taken_back_only_by_whoever_made_it(site, both):
    page, undo = both.page, both.page.locator("[data-do=undo]")
    both.open(site, site.new_table("abilene", [None, None]))
    make(both, SICK[0])
    expect(page.locator(".hand-over")).to_contain_text("Pass to Ben")
    assert undo.count() == 0
    both.take_the_screen()
    assert undo.count() == 0

    both.tap(page.get_by_label("Show what Anna knows"))
    both.tap("[data-do=look]")
    with both.moving_on():
        both.tap(undo)
    expect(page.locator(".prompt")).to_contain_text("Anna, choose your three sick herds.")


def test_an_open_move_is_undone_by_name_and_not_by_the_next_to_look(site, both):
    undo = both.page.locator("[data-do=undo]")
    both.open(site, table_after(site, *NEAR_TOWN))
    make(both, "drive A33 town 3")
    expect(undo).to_have_text("Undo for Anna")
    both.take_the_screen()
    assert undo.count() == 0


def test_a_guest_who_sits_down_disturbs_no_half_made_choice(site, visit_plainly):
    anna, guest = visit_plainly(), visit_plainly(PHONE)
    page, access = anna.page, site.new_table("abilene", [None, GUEST])
    anna.return_to(site, access, 0)
    for name in ("A26", "A36"):
        anna.tap(field(name))
    join(guest, link_for(site, access), "Zoe")
    expect(page.locator("[data-seat='1'] h2")).to_have_text("Zoe")
    assert page.locator(".hotspot[aria-pressed=true]").count() == 2


def test_lines_that_are_in_the_log_already_get_a_guests_name(site, visit_plainly):
    anna, guest = visit_plainly(), visit_plainly(PHONE)
    log, access = anna.page.locator(".log"), site.new_table("ranch-wrangler", [None, GUEST])
    anna.return_to(site, access, 0)
    expect(log).to_contain_text("Ben")
    join(guest, link_for(site, access), "Zoe")
    expect(log).to_contain_text("Zoe")
    expect(log).not_to_contain_text("Ben")
