import re

import pytest
from playwright.sync_api import expect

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
