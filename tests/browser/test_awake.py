"""The screen stays on during a game. A headless browser has none, so these watch the means."""

import pytest

import ranchtable
from tests.browser.pages import HOME_NAME
from tests.support.playing import played

pytestmark = pytest.mark.slow

NOTE_LOCKS = """
window.locks = [];
WakeLock.prototype.request = async (type) => {
  const lock = { type, released: false, release: async () => { lock.released = true } };
  locks.push(lock);
  return lock;
};
"""
HELD = (
    "(count) => locks.filter((lock) => lock.type === 'screen' && !lock.released).length === count"
)


def test_the_lock_is_held_while_the_table_is_in_use(site, visit_plainly):
    anna = visit_plainly()
    page = anna.page
    page.add_init_script(NOTE_LOCKS)
    page.clock.install()
    anna.open(site, site.new_table("abilene", [None, "heuristic"]))
    page.wait_for_function(HELD, arg=1)

    page.evaluate("locks.at(-1).released = true")  # As when another app has been in front.
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    page.wait_for_function(HELD, arg=1)

    page.clock.fast_forward("14:00")
    assert page.evaluate(HELD, 1)
    page.clock.fast_forward("02:00")
    page.wait_for_function(HELD, arg=0)
    page.keyboard.press("Shift")
    page.wait_for_function(HELD, arg=1)

    anna.tap(page.get_by_label("To the start page"))
    page.wait_for_function(HELD, arg=0)


def test_a_finished_game_holds_it_only_while_its_replay_plays(site, visit_plainly):
    anna = visit_plainly()
    page = anna.page
    page.add_init_script(NOTE_LOCKS)
    anna.open(site, site.upload(played(ranchtable.load("ranch-greenhorn", players=2))))
    page.wait_for_function(HELD, arg=0)
    page.goto(f"{page.url}/replay")
    for label, held in (("Play", 1), ("Pause", 0)):
        anna.tap(page.get_by_role("button", name=label, exact=True))
        page.wait_for_function(HELD, arg=held)


def test_on_a_home_network_a_silent_stream_plays_instead(site, visit_plainly):
    anna = visit_plainly()
    page, table = anna.page, site.new_table("abilene", [None, "heuristic"])["table"]
    page.goto(f"{site.url.replace('127.0.0.1', HOME_NAME)}/table/{table}#owner={site.owner_token}")
    assert not page.evaluate("'wakeLock' in navigator")
    page.wait_for_function("""() => {
      const video = document.querySelector("video");
      return video?.videoWidth > 0 && video.muted && !video.paused;
    }""")
    anna.tap(page.get_by_label("To the start page"))
    page.wait_for_selector("video", state="detached")
