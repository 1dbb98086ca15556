import pytest
from playwright.sync_api import expect

import ranchtable

pytestmark = pytest.mark.slow

# Every beat is still drawn, but none is waited for.
HURRY = """
const wait = window.setTimeout;
window.setTimeout = (work) => wait(work, 0);
"""

FIND_THE_UNEXPLAINED = """async () => {
  const mute = [];
  for (const thing of document.querySelectorAll(
    ".table :is(.hotspot, .marker, .ability, .horse-card)"
  )) {
    thing.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    for (let turn = 0; turn < 5; turn++) await null;
    const isTold = thing.matches("[aria-describedby=note]") && document.querySelector(".explanation h2");
    if (!isTold?.textContent) mute.push(thing.cloneNode().outerHTML);
  }
  return mute;
}"""


@pytest.mark.parametrize("mode", ranchtable.modes())
def test_every_event_of_a_game_is_drawn_and_told_without_a_fault(site, visit, mode):
    watcher = visit(speed="normal", locale="de-DE")
    watcher.page.add_init_script(HURRY)
    short = {"herds_to_end": 4} if mode == "abilene" else {}
    access = site.new_table(mode, ["heuristic", "heuristic"], **short)
    watcher.page.goto(f"{site.url}/table/{access['table']}")
    expect(watcher.page.locator(".final-score")).to_be_visible(timeout=120_000)
    events = sum(len(state.events) for state in watcher.record(site).positions())
    assert watcher.page.locator("[role=log] > *").count() == events

    # A spectator can ask about all that is on the table.
    watcher.page.keyboard.press("Escape")
    assert watcher.page.evaluate(FIND_THE_UNEXPLAINED) == []
