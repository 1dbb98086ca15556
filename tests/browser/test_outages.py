"""The pages beside the table, while the server is away and when it is back."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import ranchtable
from tests.support.playing import played

pytestmark = pytest.mark.slow

UNREACHABLE = "The server cannot be reached"


@contextmanager
def away(page, paths="**/api/**"):
    page.route(paths, lambda route: route.abort("connectionrefused"))
    yield
    page.unroute(paths)


@pytest.fixture
def finished(site):
    return site.upload(played(ranchtable.load("ranch-greenhorn", players=2)))


def test_the_start_page_fills_when_the_server_is_back(site, finished, visit_plainly):
    page = visit_plainly().page
    with away(page):
        page.goto(f"{site.url}/#owner={site.owner_token}")
        expect(page.get_by_role("alert").first).to_contain_text(UNREACHABLE)
        expect(page.locator("[data-do=play-now]")).to_have_count(0)
    expect(page.locator("[data-do=play-now]")).to_have_count(3)
    expect(page.locator(".saved li")).to_have_count(1)
    expect(page.get_by_text(UNREACHABLE)).to_have_count(0)


def test_a_rulebook_that_was_missed_opens_afterwards(site, visit_plainly):
    anna = visit_plainly()
    page = anna.page
    page.goto(site.url)
    rules = page.locator("[data-family=abilene]").get_by_role("button", name="Rules")
    expect(rules).to_be_visible()
    with page.expect_event("load"), away(page, "**/*"), page.expect_request("**/api/v1/server"):
        anna.tap(rules)
        expect(page.get_by_role("dialog")).to_contain_text(UNREACHABLE)
    if not page.get_by_role("dialog").count():
        anna.tap(rules)
    expect(page.locator(".rulebook")).to_contain_text("herd")


def test_a_replay_opens_and_goes_to_the_wanted_step_afterwards(site, finished, visit_plainly):
    page = visit_plainly().page
    with away(page, "**/api/**/replay**"):
        page.goto(f"{site.url}/table/{finished['table']}/replay#owner={site.owner_token}")
        expect(page.locator(".waiting")).to_contain_text(UNREACHABLE)
    slider = page.get_by_role("slider")
    last = slider.get_attribute("max")
    with away(page):
        slider.press("End")
        expect(page.locator(".offline")).to_contain_text(UNREACHABLE)
        expect(page.locator(".table")).not_to_have_attribute("data-version", last)
    expect(page.locator(".table")).to_have_attribute("data-version", last)
    expect(page.locator(".offline")).to_have_count(0)


def test_a_review_goes_on_afterwards(site, finished, visit_plainly):
    page = visit_plainly().page
    with away(page, "**/api/**/review"):
        page.goto(f"{site.url}/table/{finished['table']}/review#owner={site.owner_token}")
        expect(page.get_by_role("dialog")).to_contain_text(UNREACHABLE)
    expect(page.locator(".chances")).to_be_visible()
    expect(page.get_by_text(UNREACHABLE)).to_have_count(0)
