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


def check_abilene_is_public(page):
    assert secrets_on(page).count() == 0
    assert page.locator(".advice-words, .advised-way, [data-advised], .explanation").count() == 0
    for words in ("It is sick", "Hint:", ", sick, ", ", healthy, "):
        assert words not in page.content()


def test_anothers_eye_puts_herds_hint_note_and_log_away_at_once(rustled):
    page = rustled.page
    rustled.tap("[data-do=hint]")
    rustled.take_the_screen()
    expect(page.locator(".announcer")).to_contain_text("Hint:")
    expect(page.locator(".log")).to_contain_text("It is sick.")

    rustled.line.hold()
    page.get_by_label("Show what Ben knows").press("Enter")
    check_abilene_is_public(page)


def test_the_eye_shows_secrets_under_a_caption_for_as_long_as_it_is_held(rustled):
    page = rustled.page
    rustled.tap(page.get_by_label("Show what Ben knows"))
    expect(page.locator(".toast")).to_contain_text("Press and hold the eye")
    check_abilene_is_public(page)
    with rustled.peeking(1):
        expect(secrets_on(page)).to_have_count(9)
        expect(page.locator(".prompt")).to_contain_text("Only Ben should look.")
    check_abilene_is_public(page)
    assert page.locator(".hand-over").count() == 0


@pytest.mark.parametrize("memory", [False, "held", True])
def test_a_rustler_sees_the_herds_health_there_and_then(site, dice, both, memory):
    dice.script = ["sick C26 C36 C46", "roll 5 1"]
    page, prompt = both.page, both.page.locator(".prompt")
    both.open(site, site.new_table("abilene", [None, None], memory=memory))
    make(both, *SICK, "drive A63 A33 3", "roll", RUSTLING)
    assert page.locator(".hand-over").count() == 0
    if memory is True:
        both.tap(field("A63"))
        expect(page.locator(".toast")).to_contain_text("hold the eye first")
    with both.peeking(".prompt .peek"):
        expect(prompt).to_contain_text("It is sick.")
    check_abilene_is_public(page)
    make(both, *(["pen A63"] if memory else []), "ride A44 A43 1")
    expect(prompt.locator(".peek")).to_have_count(0)


def test_a_guess_between_two_is_made_and_revealed_on_the_open_table(site, visit_plainly):
    both = visit_plainly(TABLET, speed="fast")
    page, line = both.page, Line(both)
    both.open(site, table_after(site, *NEAR_TOWN, "0: drive A33 town 3"))
    check_abilene_is_public(page)
    both.tap("[data-action=doubt]")
    page.wait_for_selector(".stamp")
    assert [each["type"] for each in line.sent()] == ["act"]


def test_the_bulb_ends_anothers_look_and_gives_its_hint_after_the_card(rustled):
    page = rustled.page
    rustled.look("Ben")
    expect(secrets_on(page)).to_have_count(9)
    rustled.tap("[data-do=hint]")
    expect(page.locator(".hand-over")).to_contain_text("Pass to Anna")
    check_abilene_is_public(page)
    cover = page.locator(".hand-over").evaluate("(it) => getComputedStyle(it).backgroundColor")
    assert cover.startswith("rgb(")
    rustled.take_the_screen()
    expect(page.locator(".advice-words")).to_be_visible()


def test_in_wrangler_the_table_stays_public_and_only_the_hand_is_peeked_at(site, db, both):
    page, hand = both.page, both.page.locator(".ability")
    both.open(site, at_a_turn(site, db, "ranch-wrangler", people=[0, 1]))
    with both.peeking(".hidden-hand .peek"):
        annas = hand.locator("strong").inner_text().strip()
    assert annas not in page.content()

    both.tap("[data-do=open-hand]")
    expect(hand).to_contain_text(annas)
    both.answer(ranch.click_action, lambda actions: next(a for a in actions if "work" in a))
    assert annas not in page.content()

    both.answer(ranch.click_action, lambda _: "end")
    expect(page.locator(".prompt")).to_contain_text("Ben")
    assert page.locator(".hand-over").count() == hand.count() == 0
    both.tap("[data-do=open-hand]")
    bens = hand.locator("strong").inner_text().strip()
    assert annas not in page.content()
    both.tap("[data-do=stop-looking]")
    assert bens not in page.content()


def test_the_eye_hides_at_once_when_offline_and_the_table_stays_up_to_date(site, dice, both):
    dice.script = ["roll 5 1"]
    page = both.page
    both.open(site, table_after(site))
    make(both, "drive A63 A33 3", "roll", RUSTLING)
    both.look("Anna")
    expect(secrets_on(page)).to_have_count(10)
    both.line.cut()
    both.tap(page.get_by_label("Hide what Anna knows"))
    check_abilene_is_public(page)
    expect(page.locator(field("A63"))).to_have_attribute(
        "aria-label",
        "Herd of Strays, health unknown, on Anna’s pasture, 6 steps from town, place 4 of 12",
    )

    page.get_by_label("Show what Ben knows").press("Enter")
    expect(page.locator(".toast")).to_contain_text("once the connection is back")
    both.line.mend()
    check_abilene_is_public(page)
    both.look("Ben")
    expect(secrets_on(page)).to_have_count(9)


def test_a_move_ends_an_open_look_and_is_told_without_its_secret(site, both):
    page = both.page
    both.open(site, table_after(site, *ROLLED))
    both.look("Anna")
    both.line.hold()
    for target in (field("A42"), field("C36")):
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

    both.look("Anna")
    with both.moving_on():
        both.tap(undo)
    expect(page.locator(".prompt")).to_contain_text("Anna, choose your three sick herds.")


def test_an_open_move_is_undone_by_name_and_not_by_the_next_to_look(site, both):
    undo = both.page.locator("[data-do=undo]")
    both.open(site, table_after(site, *NEAR_TOWN))
    make(both, "drive A33 town 3")
    expect(undo).to_have_text("Undo for Anna")
    both.look("Ben")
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
