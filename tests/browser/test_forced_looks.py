"""The dark theme, and what a browser may do unasked: darken, raise the contrast, translate."""

import io

import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

import ranchtable
from tests.browser.abilene import click_action
from tests.browser.inspecting import TAKE_OFF_THE_ART
from tests.browser.pages import PHONE
from tests.support.playing import played
from tests.support.serving import GUEST, serving

pytestmark = pytest.mark.slow

# The system's colour scheme, whether dark is forced, and whether a contrast theme is on.
LOOKS = {
    "forced dark on a dark system": ("dark", True, "none"),
    "forced dark on a light system": ("light", True, "none"),
    "a dark contrast theme": ("dark", False, "active"),
    "a light contrast theme": ("light", False, "active"),
}
# Small letters do not reach their full colour in any pixel, so this is below the 4.5 of the design.
LEAST_CONTRAST = 3

FIND_WORDS = """() => {
  const found = [], range = new Range();
  const root = document.querySelector("dialog:modal") ?? document.body;
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!/[\\p{L}\\d]/u.test(text.data) || parent.closest(".unseen")) continue;
    if (!parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    range.selectNode(text);
    const box = range.getClientRects()[0];
    if (!box || box.height < 10) continue;
    const [top, bottom] = [box.top + box.height / 4, box.bottom - box.height / 4];
    const around = parent.closest("label, button, svg") ?? parent;
    const isInSight = [top, bottom].every((y) =>
      around.contains(document.elementFromPoint(box.left + box.width / 2, y)));
    if (isInSight) found.push([text.data, [box.left, top, box.right, bottom]]);
  }
  return found;
}"""

# As Chromium's translator does it: each text node gives way to a <font>, later ones too.
TRANSLATE = """() => {
  function translate() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) found.push(texts.currentNode);
    for (const text of found) {
      const element = text.parentElement;
      if (!element.translate || element.closest("font") || !text.data.trim()) continue;
      text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}"""


def force(visitor, look):
    scheme, is_darkened, contrast = LOOKS[look]
    visitor.page.emulate_media(color_scheme=scheme, forced_colors=contrast)
    visitor.tools.send("Emulation.setAutoDarkModeOverride", {"enabled": is_darkened})


@pytest.fixture
def anna(visit):
    visitor = visit()
    visitor.tools = visitor.context.new_cdp_session(visitor.page)
    return visitor


def picture_of(page_or_part):
    return Image.open(io.BytesIO(page_or_part.screenshot(animations="disabled"))).convert("RGB")


def check_is_readable(visitor):
    """Compares the darkest and the lightest pixel of each text in sight, under each look."""
    words, faint = visitor.page.evaluate(FIND_WORDS), []
    assert len(words) > 10
    for look in LOOKS:
        force(visitor, look)
        picture = picture_of(visitor.page)
        linear = picture.point(lambda value: round(255 * (value / 255) ** 2.2))
        luminance = linear.convert("L", (0.2126, 0.7152, 0.0722, 0))
        for word, box in words:
            dark, light = luminance.crop(box).getextrema()
            if (light / 255 + 0.05) / (dark / 255 + 0.05) < LEAST_CONTRAST:
                faint.append(f"{word!r} at {box} under {look}")
    assert not faint, "\n".join(faint)


def check_by_night(visitor):
    """axe-core asks for a contrast of 4.5. The other browser tests run it by day."""
    force(visitor, "forced dark on a dark system")
    visitor.page.evaluate(TAKE_OFF_THE_ART)
    visitor.check_accessibility()
    visitor.page.evaluate("document.adoptedStyleSheets = []")


@pytest.mark.parametrize("mode", ["abilene", "trail-cowboy", "ranch-boss"])
def test_a_table_stays_readable(site, anna, mode):
    record = played(ranchtable.load(mode, players=3), "purposeful")
    anna.open(site, site.upload(record, stop=len(record.actions) // 2))
    check_is_readable(anna)
    check_by_night(anna)


def test_the_start_page_and_the_final_score_stay_readable(site, anna):
    anna.open(site, site.upload(played(ranchtable.load("ranch-greenhorn", players=4))))
    check_is_readable(anna)
    check_by_night(anna)
    anna.page.goto(site.url)
    expect(anna.page.locator(".saved li")).to_have_count(1)
    check_is_readable(anna)
    check_by_night(anna)


def test_the_page_follows_the_system_into_the_dark_and_the_horses_keep_their_coats(site, anna):
    anna.open(site, site.new_table("trail-cowboy", [None, None]))
    anna.page.set_viewport_size(PHONE["viewport"])  # Here a horse is as small as an icon.
    usual = picture_of(anna.page)
    box = anna.page.locator(".portrait").first.bounding_box()
    x, y, width, height = (box[side] for side in ("x", "y", "width", "height"))
    horse = (x + 0.45 * width, y + 0.3 * height, x + 0.65 * width, y + 0.7 * height)
    assert max(width, height) < 100

    def brightness_of_paper():
        return ImageStat.Stat(picture_of(anna.page.locator(".prompt")).convert("L")).median[0]

    by_day = brightness_of_paper()
    anna.page.emulate_media(color_scheme="dark")
    assert by_day > 200 > 70 > brightness_of_paper()
    by_night = picture_of(anna.page)
    force(anna, "forced dark on a dark system")
    assert picture_of(anna.page) == by_night
    force(anna, "forced dark on a light system")
    for picture in (by_night, picture_of(anna.page)):
        change = ImageChops.difference(picture.crop(horse), usual.crop(horse))
        assert max(ImageStat.Stat(change).mean) < 5


def test_a_contrast_theme_shows_what_is_chosen(site, anna):
    force(anna, "a dark contrast theme")
    anna.page.goto(site.url)
    expect(anna.page.locator("input:checked + span")).to_have_css("outline-style", "solid")


def test_an_invitation_can_be_scanned_under_every_look(db, anna):
    with serving(db, public_url="https://games.example.org") as site:
        table = site.new_table("abilene", [None, GUEST])["table"]
        anna.page.goto(f"{site.url}/table/{table}#owner={site.owner_token}")
        expect(anna.page.locator(".qr-code path")).not_to_have_attribute("d", "")
        link = anna.page.locator(".share-link input").input_value()
        for look in LOOKS:
            force(anna, look)
            codes = zxingcpp.read_barcodes(picture_of(anna.page.locator(".qr-code")))
            assert [code.text for code in codes] == [link], look
        anna.page.close()


def test_a_translator_freezes_no_text(site, visit_plainly):
    access = site.new_table("abilene", [None, "heuristic"])
    anna, untouched = visit_plainly(), visit_plainly()
    anna.open(site, access)
    anna.page.evaluate(TRANSLATE)
    first = anna.page.inner_text(".prompt p")
    for _ in range(3):
        anna.answer(click_action, min)
    untouched.open(site, access)
    assert untouched.page.inner_text(".prompt p") != first
    for part in (".prompt p", ".player >> nth=0"):
        expect(anna.page.locator(part)).to_have_text(untouched.page.text_content(part))
