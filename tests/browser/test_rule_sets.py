"""Choosing a rule set, and what Abilene's table shows under each."""

import pytest
from playwright.sync_api import expect

import ranchtable
from tests.browser.abilene import field
from tests.browser.pages import PHONE
from tests.browser.test_abilene import SICK, make, secrets_on
from tests.support.playing import played
from tests.support.serving import NAMES

pytestmark = pytest.mark.slow

THEFT = ["drive A63 A33 3", "roll", "ride A42 C36 5"]


def test_play_now_starts_the_first_rule_set_and_then_the_last_one_chosen(site, visit_plainly):
    anna = visit_plainly(PHONE)
    page = anna.page

    def play(choice=None):
        page.goto(site.url)
        anna.tap("[data-family=abilene] [data-do=play-now]")
        expect(page.get_by_role("dialog")).to_contain_text("bots remember")
        if choice:
            anna.tap(page.get_by_label(choice))
        anna.tap("[data-mode=abilene]")
        anna.settle()
        options = site.lookup(site.owner_token)["tables"][0]["options"]
        return page.locator(".top-bar .title > span").inner_text(), options

    name, options = play()
    assert (name, options["memory"], options["sure_bets"]) == ("Classic", "held", True)
    name, options = play("Relaxed")
    assert (name, options["memory"], options["sure_bets"]) == ("Relaxed", False, False)
    assert play() == (name, options)


def test_options_that_fit_no_rule_set_are_house_rules(site, visit_plainly):
    anna = visit_plainly()
    page = anna.page
    page.goto(site.url)
    anna.tap("[data-family=abilene] [data-do=new-game]")
    anna.tap(page.get_by_text("Options", exact=True))
    page.select_option("[name=memory]", "true")
    expect(page.get_by_label("By heart")).to_be_checked()
    page.select_option("[name=memory]", "false")
    expect(page.locator(".rule-sets :checked")).to_have_count(0)
    anna.tap(page.get_by_role("button", name="Start the game"))
    anna.tap(".top-bar > button:nth-last-of-type(2)")
    expect(page.locator(".in-force")).to_contain_text("Rules: House rules.")
    expect(page.locator(".in-force")).to_contain_text("Marked herds: All that you have seen")


def test_on_a_forgetful_shared_table_the_rustler_looks_and_the_robbed_must_remember(
    site, dice, visit_plainly
):
    dice.script = ["roll 5 0"]
    three = visit_plainly()
    page = three.page
    three.open(site, site.new_table("abilene", [None] * 3, memory="held"))
    make(three, *SICK, "sick C26 C36 C46", *THEFT)
    expect(secrets_on(page)).to_have_count(0)
    with three.peeking(".prompt .peek"):
        expect(page.locator(".prompt")).to_contain_text("It is sick.")
    make(three, "pen A63")

    three.look("Cleo")
    expect(secrets_on(page)).to_have_count(8)
    expect(page.locator(".log")).not_to_contain_text("It is sick")
    page.hover(field("A63"))
    expect(page.locator(".explanation")).to_contain_text("Anna and Cleo have seen whether")


def test_the_sale_says_why_a_player_may_not_bet(site, visit_plainly):
    record = played(ranchtable.load("abilene", sure_bets=False))
    step, state = next(
        (step, state.copy())
        for step, state in enumerate(record.positions())
        if state.view(None)["sale"] and len(state.view(None)["seen_by"]["hand"]) == 2
    )
    [barred] = {0, 1, 2} - {state.active, *state.actors()}
    visitor = visit_plainly(PHONE)
    visitor.return_to(site, site.upload(record, stop=step), barred)
    sale = visitor.page.locator(".card.sale")
    expect(sale.locator(".sitting-out")).to_have_text(
        f"{NAMES[barred]} has seen it, so may not bet"
    )
    expect(sale.locator("[data-action]")).to_have_count(0)
