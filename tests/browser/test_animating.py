import pytest
from playwright.sync_api import expect

import ranchtable

pytestmark = pytest.mark.slow

# Boss is played in full, for the ranch's later events.
TWO_ROUNDS = {"pack": {"version": 1, "ranch_rules": {"rounds": 2}}}
SHORT = {
    "abilene": {"herds_to_end": 4},
    "ranch-greenhorn": TWO_ROUNDS,
    "ranch-wrangler": TWO_ROUNDS,
}

# Every beat is still drawn, but none is waited for. The socket's long timers are left alone.
HURRY = """
const wait = window.setTimeout;
window.setTimeout = (work, ms) => wait(work, ms > 3000 ? ms : 0);
"""

# Of things whose names differ only in a number or a field, one is tapped.
FIND_THE_UNEXPLAINED = """async () => {
  const things = document.querySelectorAll(".table :is(.hotspot, .marker, .ability, .horse-card)");
  const nameOf = (thing) => (thing.querySelector("[aria-label]") ?? thing).ariaLabel ?? "";
  const kindOf = (thing) => thing.getAttribute("class") + nameOf(thing).replace(/[A-C]?\\d+/g, "");
  const mute = things.length ? [] : ["the table is empty"];
  for (const thing of new Map([...things].map((each) => [kindOf(each), each])).values()) {
    thing.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    for (let turn = 0; turn < 5; turn++) await null;
    const title = document.querySelector(".explanation h2")?.textContent;
    if (!title || !thing.matches("[aria-describedby]")) mute.push(thing.cloneNode().outerHTML);
  }
  return mute;
}"""


@pytest.mark.parametrize("mode", ranchtable.modes())
def test_every_event_of_a_game_is_drawn_and_told_without_a_fault(site, visit_plainly, mode):
    watcher = visit_plainly(speed="normal", locale="de-DE")
    watcher.page.add_init_script(HURRY)
    access = site.new_table(mode, ["heuristic", "heuristic"], **SHORT.get(mode, {}))
    watcher.page.goto(f"{site.url}/table/{access['table']}#host={access['host_token']}")
    expect(watcher.page.locator(".final-score")).to_be_visible(timeout=120_000)
    events = sum(len(state.events) for state in watcher.record(site).positions())
    assert watcher.page.locator("[role=log] > *").count() == events

    # A spectator can ask about all that is on the table.
    watcher.page.keyboard.press("Escape")
    assert watcher.page.evaluate(FIND_THE_UNEXPLAINED) == []
