"""On the ranch a price is seen before it is paid, and nothing is lost by a slip."""

import pytest
from playwright.sync_api import expect

import ranchtable
from ranchtable.core.view.moves import moves_of
from tests.browser.decisions import GAMES, Case, sit_at
from tests.browser.fitting import LONG_NAMES, misfits, misfits_at_all_sizes
from tests.browser.pages import PHONE
from tests.browser.ranch import click_action, click_shortcut, field, owned
from tests.support.playing import played

pytestmark = pytest.mark.slow


def first_case(is_wanted):
    """The first move of four-player Boss that is wanted, and the position in which it is legal."""
    game = ranchtable.load("ranch-boss", players=4)
    for record in (played(game, style, seed) for style, seed in GAMES if style == "erratic"):
        for step, state in enumerate(record.positions()):
            for seat in (actor for actor in state.actors() if actor >= 0):
                for move in moves_of(state, seat):
                    if is_wanted(move["action"].split()[0], move["details"]):
                        return Case(record, step, seat, move["action"]), move["details"]
    raise AssertionError("no game gets there")


@pytest.fixture
def anna(visit_plainly):
    return visit_plainly(PHONE)


def goods_of(visitor, seat):
    rancher = visitor.position["view"]["ranchers"][seat]
    return rancher["carrots"], rancher["boots"]


def test_boarding_says_what_it_costs_and_who_gets_it(site, anna):
    case, details = first_case(lambda verb, _: verb == "board")
    sit_at(anna, site, case)
    anna.tap(owned(details["card"]))
    prompt = anna.page.locator(".prompt > p")
    expect(prompt).to_contain_text(f"a marker, and {LONG_NAMES[details['other']]} gets 1 carrot.")
    expect(anna.page.locator(f"[data-tag={details['to']}] text")).to_have_text(["1", "−1"])


def test_a_rivals_employee_shows_the_fee_and_names_who_gets_it(site, anna):
    case, details = first_case(
        lambda verb, details: verb == "use" and "give" in details and "doubt" not in details
    )
    page, job = anna.page, details["employee"]
    sit_at(anna, site, case)
    version, before = anna.position["version"], goods_of(anna, details["other"])
    card = page.locator(f"[data-action='use {job}']")
    expect(card).not_to_have_class("ability ready")
    expect(page.locator(f"[data-shortcut='{case.action}']")).to_have_text("2")

    anna.tap(card)
    expect(page.locator(".asking")).to_contain_text(f"Borrow the {job.title()}?")
    expect(page.locator(".asking")).to_contain_text(f"You pay {LONG_NAMES[details['other']]}:")
    assert anna.position["version"] == version
    with anna.moving_on():
        anna.tap(f".menu [data-action='{case.action}']")
    assert sum(goods_of(anna, details["other"])) == sum(before) + 2


def test_a_discount_and_a_gift_cover_the_printed_price(site, anna):
    case, _ = first_case(lambda verb, details: verb == "use" and details == {"employee": "builder"})
    sit_at(anna, site, case)
    anna.answer(click_action, lambda _: case.action)
    costs = anna.position["view"]["current_turn"]["costs"]
    assert costs
    for area, cost in costs.items():
        expect(anna.page.locator(f"[data-tag={area}]")).to_have_text(str(cost))

    case, details = first_case(lambda verb, _: verb == "take")
    sit_at(anna, site, case)
    expect(anna.page.locator(f".display [data-card={details['card']}] .tag")).to_have_text("Free")


@pytest.mark.parametrize(
    ("verb", "doubt"), [("play", "ranch-doubt-no-room"), ("use", "ranch-doubt-scout-room")]
)
def test_what_would_be_wasted_asks_first(site, visit_plainly, verb, doubt):
    case, _ = first_case(
        lambda first, details: first == verb and details.get("doubt", {}).get("key") == doubt
    )
    oma = visit_plainly(PHONE, locale="de-DE")
    sit_at(oma, site, case)
    version, start = oma.position["version"], " ".join(case.action.split()[:2])
    oma.tap(f".helpers [data-action='{start}']")
    expect(oma.page.locator(".doubt")).to_contain_text("Platz")
    faults = misfits_at_all_sizes(oma)
    assert not faults, "\n".join(faults)
    oma.tap("[data-do=cancel]")
    expect(oma.page.locator(".asking")).to_have_count(0)
    assert oma.position["version"] == version
    oma.answer(click_action, lambda _: case.action)


def test_tapping_on_after_the_draft_throws_no_horse_away(site, anna):
    case, details = first_case(lambda verb, _: verb == "discard")
    page = anna.page
    sit_at(anna, site, case)
    version = anna.position["version"]
    expect(page.locator(".draft")).to_contain_text("Which horse must go?")
    expect(page.locator(".draft .ready")).to_have_count(0)
    for card in page.locator(".draft .horse-card").all():
        anna.tap(card)
        anna.tap(card)
    anna.tap(f".draft [data-card={details['card']}]")
    assert anna.position["version"] == version
    anna.tap("[data-do=discard]")
    page.wait_for_selector(f".table:not([data-version='{version}'])")
    assert anna.position["view"]["own_answer"] == case.action


def test_one_tap_uses_the_farmhand_and_picks_the_goods(site, anna):
    case, _ = first_case(
        lambda verb, details: (
            verb == "use" and "give" not in details and len(details.get("sequels", [])) == 3
        )
    )
    sit_at(anna, site, case)
    carrots, boots = goods_of(anna, case.seat)
    assert click_shortcut(anna, case.action, "goods 0 2")
    expect(anna.page.locator(".log")).to_contain_text("gets 2 boots.")
    assert goods_of(anna, case.seat) == (carrots, boots + 2)


def test_one_tap_ends_the_turn_and_swaps_but_only_after_the_main_action(site, anna):
    case, details = first_case(lambda verb, _: verb == "end")
    swap = details["sequels"][-1]
    sit_at(anna, site, case)
    assert not click_shortcut(anna, "end", swap["action"])
    anna.answer(click_action, lambda _: "work 3 3")
    assert click_shortcut(anna, "end", swap["action"])
    expect(anna.page.locator(".log")).to_contain_text(f"for the {swap['employee'].title()}.")
    assert anna.position["view"]["ranchers"][case.seat]["employee"] == swap["employee"]
    assert case.seat not in anna.position["waiting_for"]


def test_one_tap_on_a_free_place_fetches_a_horse_from_the_stable(site, anna):
    case, details = first_case(lambda verb, details: verb == "move" and details["to"][1] != "0")
    sit_at(anna, site, case)
    with anna.moving_on():
        anna.tap(field(case.action))
    assert anna.position["view"]["moved"][-1] == details["card"]
    assert misfits(anna) == []
