"""Every kind of decision of every mode fits on every shape of screen."""

import pytest

from ranchtable.core.registry import find_mode
from tests.browser import abilene, ranch, trail
from tests.browser.decisions import kinds_of_decision, sit_at
from tests.browser.fitting import misfits, misfits_at_all_sizes
from tests.browser.pages import SMALL_PHONE

pytestmark = pytest.mark.slow

CLICKING = {"abilene": abilene, "ranch": ranch, "trail": trail}
MODES = ["trail-junior", "trail-beginner", "trail-cowboy"]


@pytest.mark.parametrize("mode", MODES)
def test_every_kind_of_decision_fits_at_each_of_its_taps(site, visit_plainly, mode):
    oma = visit_plainly(locale="de-DE")
    click_action = CLICKING[find_mode(mode).family].click_action
    faults = []

    def look():
        faults.extend(f"{kind} at {fault}" for fault in misfits_at_all_sizes(oma))

    oma.before_tap = look
    for kind, case in kinds_of_decision(mode).items():
        sit_at(oma, site, case)
        assert oma.position["view"]["prompt"]["key"] == kind[0]
        oma.do_the_task(click_action, lambda _, action=case.action: action)
    assert not faults, "\n".join(faults)


SPOILERS = {
    ".table { grid-template-rows: repeat(5, 200px) !important }": "the page scrolls",
    ".prompt { translate: 0 100px }": "the prompt",
    ".prompt > p { max-width: 60px; overflow-wrap: anywhere }": "is broken",
    ".fitted-name { overflow: hidden } bdi { font-size: 2em !important }": "is cut",
    ".standings .goods:last-child { display: none }": "the figure",
    ".display::after { content: ''; position: absolute; inset: 0 }"
    ".display { position: relative }": "no answer can be tapped",
}


def test_the_check_finds_each_kind_of_fault(site, visit_plainly):
    oma = visit_plainly(SMALL_PHONE, locale="de-DE")
    sit_at(oma, site, kinds_of_decision("trail-cowboy")["trail-prompt-take", "take"])
    assert misfits(oma) == []
    oma.page.evaluate("document.adoptedStyleSheets.push(window.spoiler = new CSSStyleSheet())")
    for rules, fault in SPOILERS.items():
        oma.page.evaluate("(rules) => spoiler.replaceSync(rules)", rules)
        assert fault in "\n".join(misfits(oma))
