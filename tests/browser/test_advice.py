"""Bots' levels, hints and the review, as a player meets them."""

import re

import pytest
from playwright.sync_api import expect

import ranchtable
from ranchtable.bots.search.advice import Verdict
from ranchtable.text.catalogue import Translator
from tests.browser.hints import follow_the_hand
from tests.browser.inspecting import NOTE_ANNOUNCEMENTS
from tests.browser.pages import SMALL_PHONE
from tests.support.advising import Judge, alone_at, choices_in
from tests.support.playing import played
from tests.support.serving import serving

pytestmark = pytest.mark.slow

NOTATION = re.compile(r"\b[A-Ca-d]\d\d?\b")


def first_choice(mode, start):
    """The last of the actions that begin so, which is never the one that a scene preselects."""
    for record, step, seat, actions in choices_in(mode):
        if fitting := [action for action in actions if action.startswith(start)]:
            return record, step, seat, fitting[-1]
    raise AssertionError(f"nobody can {start}")


def test_a_level_is_chosen_and_shown_and_a_hint_is_heard_and_played_by_keyboard(
    site, visit_plainly
):
    anna = visit_plainly()
    page = anna.page
    page.add_init_script(NOTE_ANNOUNCEMENTS)
    page.goto(site.url)
    anna.tap("[data-family=abilene] [data-do=play-now]")
    anna.tap(page.get_by_label("Hard"))
    anna.check_accessibility("dialog")
    anna.tap("[data-mode=abilene]")
    expect(page.locator(".players").get_by_role("img", name="Bot: hard")).to_have_count(2)
    expect(page.locator(".player.up")).to_have_count(1)
    anna.settle()

    anna.uses_keys = True
    anna.tap("[data-do=hint]")
    words = page.text_content(".advice-words")
    assert words.startswith("Hint: Make the three marked herds the sick ones. Sick herds sell for")
    herds = page.locator(".hotspot[data-advised]")
    expect(herds).to_have_count(3)
    names = sorted(herds.evaluate_all("(all) => all.map((each) => each.dataset.field)"))
    heard = page.wait_for_function("(words) => heard.find((s) => s.startsWith(words))", arg=words)
    assert all(each.get_attribute("aria-label") in heard.json_value() for each in herds.all())
    assert not NOTATION.search(heard.json_value())
    anna.check_accessibility(".prompt")
    page.keyboard.press("Escape")
    expect(page.locator("[data-advised], .guide-hand")).to_have_count(0)
    anna.tap("[data-do=hint]")
    expect(page.locator(".advice-words")).to_have_text(words)
    with anna.moving_on():
        anna.tap("[data-do=follow-hint]")
    journal = site.lobby.store.journal(page.url.rsplit("/", 1)[1])
    assert f"sick {' '.join(names)}" in [entry.action for entry in journal.values()]


@pytest.mark.parametrize(
    ("mode", "starts"),
    [("abilene", ["drive"]), ("trail-cowboy", ["back"]), ("ranch-boss", ["place", "move"])],
)
def test_the_hand_leads_through_a_hint_on_a_phone(slow_site, held, visit_plainly, mode, starts):
    anna = visit_plainly(SMALL_PHONE, locale="de-DE")
    anna.forbid_sideways_scrolling()
    for start in starts:
        record, step, seat, action = first_choice(mode, start)
        access = alone_at(slow_site, record, step, seat)
        anna.open(slow_site, access)
        version = anna.position["version"]
        anna.tap("[data-do=hint]")
        held.next().answer(action)
        expect(anna.page.locator(".advice-words")).to_contain_text("Tipp: ")
        expect(anna.page.locator(".advice-words .because")).to_be_in_viewport(ratio=1)
        expect(anna.page.locator(".prompt")).not_to_contain_text(NOTATION)
        expect(anna.page.locator(".advised-way")).to_have_count(int(start != "place"))
        follow_the_hand(anna)
        assert slow_site.lobby.store.journal(access["table"])[version + 1].action == action


def test_on_a_shared_device_a_hint_waits_behind_the_hand_over(site, visit_plainly):
    record, step, seat, _ = first_choice("abilene", "drive")
    both = visit_plainly()
    page = both.page
    both.open(site, site.upload(record, stop=step))
    both.tap("[data-do=hint]")
    both.tap(page.locator(".hand-over").get_by_role("button", name="Cancel"))
    expect(page.locator("[data-do=hint]")).to_have_attribute("aria-pressed", "false")
    both.tap("[data-do=hint]")
    both.take_the_screen()
    page.wait_for_selector(".advised-way")
    both.tap(f"[data-peek='{seat}']")
    expect(
        page.locator(".advice-words, .advised-way, [data-advised], .announcer p:has-text('Hint')")
    ).to_have_count(0)


def test_a_review_charts_the_game_and_shows_both_moves_on_the_board(db, visit_plainly):
    game = ranchtable.load("abilene", players=2, herds_to_end=2)

    def verdict(perspective, action):
        other = next(each for each in perspective.legal_actions() if each != action)
        is_drive = game.format_action(action).startswith("drive")
        return Verdict(other, 0.55, 0.25) if is_drive else Verdict(action, 0.5, 0.5)

    anna = visit_plainly(SMALL_PHONE)
    page = anna.page
    anna.forbid_sideways_scrolling()
    with serving(db, thinking=Judge(verdict)) as site:
        access = site.upload(played(game))
        anna.open(site, access)
        anna.tap("[data-do=review]")
        expect(page.locator(".mistakes li")).to_have_count(3)
        expect(page.locator(".pin")).to_have_count(3)
        expect(page.locator("dialog")).to_contain_text("estimates")
        anna.check_accessibility("dialog")
        chart = page.get_by_role("slider", name="Estimated chance of winning")
        chart.press("Home")
        review = site.get(access, "review").json()
        assert chart.get_attribute("aria-valuetext").startswith("Setting up: Anna ")

        anna.tap(page.get_by_role("radio", name="Ben"))
        mistake = next(each for each in review["mistakes"] if each["seat"] == 1)
        _, start, end, _ = mistake["better"]["action"].split()
        row = page.locator(".mistakes li").first
        expect(row.locator(".odds")).to_contain_text(["25%", "55%"])
        reason = Translator("en", ["Anna", "Ben"]).say(mistake["reason"])
        expect(row).to_contain_text(reason)
        expect(page.locator("dialog")).not_to_contain_text(NOTATION)
        anna.tap(row.get_by_role("button"))
        expect(page.locator(".advice-words > span")).to_contain_text(
            ["Played: Drive a", "Better: Drive a", reason]
        )
        for size in [(844, 390), (1280, 720), (360, 740)]:
            page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            inner, outer = (page.locator(s).bounding_box() for s in (".advice-words", ".prompt"))
            assert 0 < inner["y"] - outer["y"] < outer["height"] - inner["height"]
        expect(page.locator(".played-way, .advised-way")).to_have_count(2)
        played_to = mistake["played"]["action"].split()[2]
        expect(page.locator(f"[data-played][data-field={played_to}]")).to_have_count(1)
        expect(page.locator(".table")).to_have_attribute("data-version", str(mistake["step"]))
        expect(page.get_by_label("Whose view")).to_have_value("1")
        expect(
            page.locator(f"[data-advised]:is([data-field={start}], [data-field={end}])")
        ).to_have_count(2)
        expect(page.locator("[data-do=review]")).to_be_focused()
        anna.tap("[data-do=review]")
        expect(page.get_by_role("radio", name="Ben")).to_be_checked()
