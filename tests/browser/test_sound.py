"""What is heard: the samples that reach the speaker, and what a stand-in voice is given to say."""

import json

import pytest
from playwright.sync_api import expect

import ranchtable
from tests.browser import abilene, ranch, trail
from tests.browser.pages import TABLET
from tests.support.playing import played

pytestmark = pytest.mark.slow

# Whatever is connected to the speaker is also measured. `sources` counts what has been started.
LISTEN = """
Object.assign(window, { loudest: 0, sources: 0 });
const connect = AudioNode.prototype.connect;
let ear;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    sources += 1;
    connect.call(this, (ear ??= new AnalyserNode(this.context, { fftSize: 32768 })));
  }
  return connect.call(this, to);
};
const samples = new Float32Array(32768);
setInterval(() => {
  ear?.getFloatTimeDomainData(samples);
  loudest = samples.reduce((most, each) => Math.max(most, Math.abs(each)), loudest);
}, 100);
"""

# A sentence lasts until it is cancelled, so two that would be heard at once are seen.
VOICE = """
window.voice = { said: [], saying: [] };
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
Object.assign(speechSynthesis, {
  getVoices: () => [
    { name: "German, from a server", lang: "de-DE", localService: false },
    { name: "English", lang: "en-GB", localService: true },
    { name: "German", lang: "de-AT", localService: true },
  ],
  speak({ text, lang, voice: { name } }) {
    voice.said.push({ text, lang, name });
    voice.saying.push(text);
  },
  cancel() { voice.saying = [] },
});
"""


def switch_sound(visitor):
    visitor.tap(visitor.page.get_by_role("button", name="Settings"))
    visitor.tap(visitor.page.get_by_label("Sounds of the game"))
    visitor.page.keyboard.press("Escape")
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)


def first_turn(site, mode):
    """Two people at one screen, after the set-up."""
    record = played(ranchtable.load(mode, players=2), "purposeful")
    state = record.game.new_state()
    for stop, (actor, action) in enumerate(record.actions):
        if state.turn > 0 and actor >= 0:
            return site.upload(record, stop=stop)
        state.apply(actor, action)
    raise AssertionError("the game has no turn")


@pytest.mark.parametrize(
    ("mode", "scene"), [("abilene", abilene), ("trail-junior", trail), ("ranch-greenhorn", ranch)]
)
def test_moves_are_heard_only_while_sound_is_on(site, visit_plainly, mode, scene):
    anna = visit_plainly()
    page = anna.page
    page.add_init_script(LISTEN)
    anna.open(site, first_turn(site, mode))

    def make_two_moves():
        """Returns how many sounds they have started."""
        page.evaluate("sources = 0")
        for _ in range(2):
            anna.answer(scene.click_action, min)
        return page.evaluate("sources")

    assert make_two_moves() == 0
    switch_sound(anna)
    assert make_two_moves() > 0
    page.wait_for_function("() => loudest > 0.02")
    assert page.evaluate("loudest") < 1  # More would be clipped.
    switch_sound(anna)
    assert make_two_moves() == 0


@pytest.fixture
def child(visit_plainly):
    visitor = visit_plainly(TABLET, locale="de-DE")
    visitor.page.add_init_script(VOICE)
    return visitor


def check_is_saying(visitor, words):
    visitor.page.wait_for_function(
        "(words) => voice.saying.length === 1 && voice.saying[0].includes(words)", arg=words
    )


def test_each_prompt_is_read_once_by_a_voice_on_the_device_until_it_is_muted(site, dice, child):
    dice.script = ["deal ruby", "deal breeze", "deal pebble", "deal cookie", "roll 3"]
    page, prompts = child.page, []
    child.open(site, site.new_table("trail-junior", [None, None]))
    for _ in range(3):
        prompts.append(page.inner_text(".prompt p"))
        check_is_saying(child, prompts[-1])
        if len(prompts) < 3:
            child.answer(trail.click_action, min)
    assert len(set(prompts)) == 3
    said = [{"text": text, "lang": "de", "name": "German"} for text in prompts]
    assert page.evaluate("voice.said") == said

    child.tap(page.get_by_label("Nicht mehr vorlesen"))
    page.wait_for_function("() => voice.saying.length === 0")
    page.reload()
    child.settle()
    child.answer(trail.click_action, min)
    assert page.evaluate("voice.said") == []
    child.tap(page.get_by_label("Vorlesen", exact=True))
    check_is_saying(child, page.inner_text(".prompt p"))

    child.tap(page.get_by_label("Zur Startseite"))
    page.wait_for_function("() => voice.saying.length === 0")


def test_the_winner_is_read_out_and_gets_a_fanfare(site, child):
    record = played(ranchtable.load("trail-junior", players=2))
    last = max(step for step, (actor, _) in enumerate(record.actions) if actor >= 0)
    settings = json.dumps(json.dumps({"speed": "instant", "sound": True}))
    child.page.add_init_script(f"{LISTEN}; localStorage['ranchtable.settings'] = {settings}")
    child.open(site, site.upload(record, stop=last))
    child.tap(child.page.get_by_role("heading").first)  # A page may sound once it is touched.
    while not child.position["view"]["over"]:
        child.page.evaluate("sources = 0")
        child.answer(trail.click_action, min)
    check_is_saying(child, ("Anna", "Ben")[child.position["view"]["winners"][0]])
    child.page.wait_for_function("() => sources >= 14 && loudest > 0.02")  # Seven notes, twice.


def test_a_game_for_readers_is_not_read_aloud(site, child):
    child.open(site, site.new_table("trail-cowboy", [None, None]))
    child.answer(trail.click_action, min)
    assert child.page.evaluate("voice.said") == []
