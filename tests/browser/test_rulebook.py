import re
from copy import deepcopy

import pytest
from playwright.sync_api import expect

import ranchtable
from ranchtable.games.ranch.pack.abilities import EMPLOYEES
from ranchtable.games.ranch.pack.house_rules import RANCH_RULES
from ranchtable.games.trail.pack.house_rules import TRAIL_RULES
from tests.browser.abilene import click_action, field
from tests.browser.pages import AXE, PHONE
from tests.support.rulebooks import FAMILIES, book_text, rule_ids

pytestmark = pytest.mark.slow

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
SHOWN = """() => ({
    rules: [...document.querySelectorAll(".rulebook article h4 b")].map(id => id.textContent),
    figures: [...document.querySelectorAll(".plate:has(svg)")].map(plate => plate.ariaLabel),
    text: document.querySelector(".pages").innerText,
    tooWide: [...document.querySelectorAll(".rulebook, .pages, .plate")]
        .filter(part => part.scrollWidth > part.clientWidth).map(part => part.ariaLabel),
})"""


def axe_faults(page):
    # A figure is one image to a screen reader, and its thousands of shapes would slow axe down.
    page.evaluate("document.querySelectorAll('.plate svg').forEach(art => art.remove())")
    page.evaluate(AXE.read_text(encoding="utf-8"))  # The page's policy bars a script element.
    found = page.evaluate("axe.run('dialog', {resultTypes: ['violations']})")["violations"]
    return [(fault["id"], fault["nodes"][0]["html"]) for fault in found]


def test_the_levels_of_each_book_show_all_its_rules_and_figures_on_a_small_phone(site, visit):
    """In German, whose words are the longer ones. The English books have the same parts."""
    reader = visit(SMALL_PHONE, locale="de")
    page = reader.page
    page.goto(site.url)
    for family in FAMILIES:
        reader.tap(f"[data-family={family}] button:has-text('Regeln')")
        expect(page.locator(".pages ol li").nth(1)).to_be_in_viewport()
        shown = [page.evaluate(SHOWN)]
        for level in page.locator(".rulebook .choice input").all()[1:]:
            level.press("Space")
            shown.append(page.evaluate(SHOWN))

        rules = {rule for each in shown for rule in each["rules"]}
        assert rules == {*rule_ids(family), *rule_ids("README")}
        figures = {figure for each in shown for figure in each["figures"]}
        assert len(figures) == book_text(family, "de").count("<!-- figure")
        assert [part for each in shown for part in each["tooWide"]] == []
        assert not any(re.search(r"[*_|<>`]", each["text"]) for each in shown)
        if family == "ranch":  # It has every kind of part.
            assert axe_faults(page) == []
        page.keyboard.press("Escape")


def test_the_book_opens_at_the_tables_level_and_a_link_leads_to_another(site, visit):
    anna = visit(SMALL_PHONE)
    page = anna.page
    anna.open(site, site.new_table("trail-cowboy", [None, "random"]))
    anna.tap(page.get_by_role("button", name="Rules"))
    expect(page.get_by_role("radio", name="Cowboy")).to_be_checked()
    rules = page.evaluate(SHOWN)["rules"]
    assert {"T4", "T14", "T24", "G2"} <= set(rules)
    assert not {"T6", "T10", "T21"} & set(rules)

    anna.tap(page.get_by_role("button", name="Contents"))
    anna.tap(page.get_by_role("link", name="T19 Carrots"))
    marked = page.locator("article[aria-current]")
    expect(marked).to_contain_text("The option “Swap fields are in play” brings them back")
    anna.tap(marked.get_by_role("link", name="T6"))
    expect(marked).to_contain_text("This rule is from another level: Junior.")
    expect(marked.locator("h4")).to_be_in_viewport()


def rule(page, name):
    return page.locator(f"#rulebook-{name}")


def open_book(visitor):
    visitor.tap(visitor.page.get_by_role("button", name=re.compile("^(Rules|Regeln)$")))
    visitor.page.wait_for_selector(".rulebook")


def test_the_trails_book_has_the_tables_amounts_and_options(site, visit_plainly):
    anna = visit_plainly(SMALL_PHONE)
    page = anna.page
    numbers = {"starting_carrots": 20, "obstacle_toll": 1, "raffle_stake": 5, "friend_points": 2}
    pack = {"version": 2, TRAIL_RULES.key: numbers}
    options = {"swaps": True, "forced_sales": False, "back_moves": 1}
    anna.open(site, site.new_table("trail-cowboy", [None, "random"], pack, **options))
    expect(page.locator(".top-bar .title > span")).to_have_text("House rules · 2 options")
    open_book(anna)
    for name, words in {
        "T11": "Everybody gets 20 carrots.",
        "T13": "only 1 time a game",
        "T15": "from the display or from the foal pile.",
        "T19": "Swap fields are in play: Yes",
        "T22": "pay 1 carrot to the supply",
        "T23": "may pay 5 carrots to join",
        "T24": "two friends with a heart make 8 points.",
    }.items():
        expect(rule(page, name)).to_contain_text(words, use_inner_text=True)
    expect(rule(page, "T15")).not_to_contain_text("cannot say no")
    expect(rule(page, "T24").locator(".plate .group > b")).to_have_text(["4", "3", "1"])
    expect(page.locator(".pages tr", has_text="Swap")).to_contain_text("Swap a horse")
    expect(page.locator(".in-force a")).to_have_text(["T11", "T13", "T22", "T23", "T24"])

    page.get_by_role("radio", name="Junior").check()
    expect(rule(page, "T9")).to_contain_text("takes 2 horses")
    expect(page.locator(".in-force")).to_have_count(0)


def test_the_ranchs_book_has_the_packs_amounts_and_employees_in_german(site, visit_plainly):
    anna = visit_plainly(SMALL_PHONE, locale="de")
    pack = {"version": 2, RANCH_RULES.key: {"boarding_fee": 3, "marker_discount": 4}}
    staff = pack[EMPLOYEES.key] = deepcopy(ranchtable.load("ranch-boss").pack[EMPLOYEES])
    staff["employees"][0] |= {"name": {"en": "Aunt", "de": "<b>Tante"}, "effect": "goods 5"}
    anna.open(site, site.new_table("ranch-boss", [None, "random"], pack))
    open_book(anna)
    expect(rule(anna.page, "R25")).to_contain_text("zahlst dafür 3 Möhren an")
    expect(rule(anna.page, "R26")).to_contain_text("spart 4 Stiefel")
    first = rule(anna.page, "R28").locator("tbody tr").first
    expect(first.locator("td")).to_have_text(["<b>Tante", "Nimm 5 Waren deiner Wahl."])


def test_the_book_is_searched_and_reopens_where_it_was_however_the_phone_is_held(
    site, visit_plainly
):
    anna = visit_plainly(SMALL_PHONE, locale="de")
    page, search = anna.page, anna.page.get_by_role("searchbox")
    anna.open(site, site.new_table("trail-cowboy", [None, "random"]))
    open_book(anna)
    rule(page, "T17").evaluate("rule => rule.scrollIntoView()")
    page.evaluate("new Promise(requestAnimationFrame)")
    search.fill("VORRAT mohren")
    expect(page.locator(".pages h4")).to_have_text(["T22 Hindernisse"])
    expect(page.locator(".pages mark")).to_have_text(["Möhren", "Vorrat"])
    search.fill("t6")
    expect(rule(page, "T6")).to_contain_text("Junior")
    search.fill("Einhorn (")
    expect(page.locator(".finds")).to_contain_text("nichts")
    search.fill("")
    expect(rule(page, "T17").locator("h4")).to_be_in_viewport()

    page.set_viewport_size({"width": 740, "height": 340})
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    expect(rule(page, "T17").locator("h4")).to_be_in_viewport()

    page.keyboard.press("Escape")
    expect(page.locator(".rulebook")).to_have_count(0)
    page.reload()
    anna.settle()
    open_book(anna)
    expect(rule(page, "T17").locator("h4")).to_be_in_viewport()
    expect(search).to_be_in_viewport(ratio=1)
    assert page.evaluate(SHOWN)["tooWide"] == []
    assert page.locator(".pages").bounding_box()["height"] > 250


def test_a_refused_moves_toast_waits_for_mouse_and_keyboard_and_opens_its_rule(site, visit_plainly):
    anna = visit_plainly()
    page, toast = anna.page, anna.page.locator(".toast")
    link, marked = (
        toast.get_by_role("button", name="Rule A8"),
        page.locator("article[aria-current]"),
    )
    page.clock.install()
    anna.open(site, site.new_table("abilene", [None, "random"]))
    anna.answer(click_action, lambda actions: actions[0])

    def wait_a_minute():
        page.clock.run_for(200)  # Effects wait for a frame.
        page.clock.fast_forward(60_000)

    anna.tap(field("B66"))
    box = toast.filter(has_text="Rule A8").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 20)
    wait_a_minute()
    expect(link).to_be_visible()
    link.focus()
    page.mouse.move(0, 0)
    wait_a_minute()
    expect(link).to_be_visible()
    link.blur()
    wait_a_minute()
    assert toast.inner_text() == ""

    anna.tap(field("A66"))
    page.locator(field("town")).press("Enter")  # Too far, which the browser says by itself.
    wait_a_minute()
    link.press("Enter")
    expect(marked.locator("h4")).to_have_text("A8 Driving")
    expect(marked).to_be_in_viewport(ratio=0.9)
    expect(marked).to_be_focused()
    assert axe_faults(page) == []
    page.keyboard.press("Escape")
    expect(toast).to_be_empty()
    expect(page.locator(field("town"))).to_be_focused()
