"""What each level starts with, and what the start page says about it on a small phone."""

import json

import pytest
from playwright.sync_api import expect

from ranchtable.core.registry import MODES
from tests.browser.pages import PHONE

pytestmark = pytest.mark.slow

SMALL_SCREENS = [(360, 560), (360, 640), (375, 629), (740, 340)]
IS_UNCOVERED = """(part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const found = (y) => document.elementFromPoint((left + right) / 2, y);
  return [top + 2, bottom - 2].every((y) => part.contains(found(y)));
}"""


def play_now(visitor, site, family="trail"):
    visitor.page.goto(site.url)
    visitor.tap(f"[data-family={family}] [data-do=play-now]")


def started(visitor, site, mode):
    visitor.tap(f"[data-mode={mode}]")
    visitor.page.wait_for_url("**/table/*")
    tables = site.lookup(site.owner_token)["tables"]
    return next(table for table in tables if visitor.page.url.endswith(table["id"]))


def test_each_level_has_its_own_bots_and_rules_and_says_so(site, visit_plainly):
    anna = visit_plainly(PHONE)
    beginner, cowboy = (
        anna.page.locator(f"[data-choices=trail-{level}]") for level in ("beginner", "cowboy")
    )
    play_now(anna, site)
    expect(beginner.locator(".strengths label")).to_have_text(["Easy", "Medium", "Hard"])
    expect(cowboy.locator("summary")).to_have_text("Against 1 bot · Medium · Standard")
    anna.tap(cowboy.locator("summary"))
    for choice in ("3", "Hard", "Gentle"):
        anna.tap(cowboy.get_by_label(choice, exact=True))
    expect(beginner.locator("summary")).to_have_text("Against 1 bot · Medium · Standard")
    table = started(anna, site, "trail-cowboy")
    assert sorted(seat["bot"] or "" for seat in table["seats"]) == ["", "hard", "hard", "hard"]
    assert table["rule_set"] == "gentle"

    play_now(anna, site)
    expect(cowboy.locator("summary")).to_have_text("Against 3 bots · Hard · Gentle")
    play_now(anna, site, "ranch")
    expect(anna.page.locator("[data-choices=ranch-greenhorn] summary")).to_contain_text("Fair deal")


def test_play_now_gives_the_length_for_the_number_of_bots(site, visit_plainly):
    anna = visit_plainly(PHONE)
    play_now(anna, site, "abilene")
    for players, minutes in MODES["abilene"].minutes.items():
        anna.tap(anna.page.get_by_label(str(players - 1), exact=True))
        expect(anna.page.locator("[data-mode] .facts")).to_contain_text(f"About {minutes} min")


def test_options_that_an_earlier_release_kept_stay_with_their_level(site, visit_plainly):
    anna = visit_plainly(PHONE)
    seats = [
        {"name": "", "colour": "green", "bot": None},
        {"name": "Robo", "colour": "blue", "bot": "heuristic"},
    ]
    options = {"finish_prize": 4, "gentle_swaps": True, "forced_sales": False}
    plan = {"mode": "trail-junior", "seats": seats, "options": options, "shuffle": False}
    kept = json.dumps(json.dumps(plan))
    anna.context.add_init_script(f"localStorage['ranchtable.plan.trail'] ??= {kept}")
    play_now(anna, site)
    table = started(anna, site, "trail-cowboy")
    assert (table["options"]["finish_prize"], table["rule_set"]) == (0, "gentle")
    assert (table["seats"][0]["colour"], table["seats"][1]["name"]) == ("green", "Robo")

    play_now(anna, site)
    own = anna.page.locator("[data-choices=trail-junior] .own-options")
    expect(own.locator("li")).to_have_text(["Horses for the first to finish: 4"])
    anna.tap(own.get_by_role("button", name="Reset"))
    table = started(anna, site, "trail-junior")
    assert table["options"] == {"finish_prize": 2, "gentle_swaps": True}


def test_the_first_games_play_now_is_on_the_first_screen_of_a_small_phone(site, visit_plainly):
    page = visit_plainly(PHONE, locale="de").page
    page.goto(site.url)
    for width, height in SMALL_SCREENS[:3]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.locator("[data-do=play-now]").first.evaluate(IS_UNCOVERED), height


def test_a_start_that_fails_says_why_beside_its_button(site, visit_plainly):
    anna = visit_plainly(PHONE, locale="de")
    page, problem = anna.page, anna.page.locator("dialog .problem")
    page.goto(site.url)
    page.route("**/tables", lambda route: route.abort("connectionrefused"))
    for way, start in [("new-game", "[type=submit]"), ("play-now", "[data-mode=trail-cowboy]")]:
        for width, height in SMALL_SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            anna.tap(f"[data-family=trail] [data-do={way}]")
            if way == "new-game":
                anna.tap(page.get_by_label("4", exact=True))
                assert page.locator(start).evaluate(IS_UNCOVERED)
            anna.tap(start)
            expect(problem).to_contain_text("Server")
            assert problem.evaluate(IS_UNCOVERED), (way, width, height)
            assert page.locator(start).evaluate(IS_UNCOVERED), (way, width, height)
            page.keyboard.press("Escape")
            expect(page.locator("dialog")).to_have_count(0)
