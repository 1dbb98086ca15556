"""All that a game can tell a player is a sentence in both languages, without keys or notation."""

import re
from collections import defaultdict
from importlib import import_module
from random import Random
from typing import get_args, get_type_hints

import pytest

import ranchtable
from ranchtable import CHANCE, IllegalAction
from ranchtable.bots.levels import LEVELS
from ranchtable.core.registry import MODES
from ranchtable.games.horses.view import HorseCard
from ranchtable.games.trail.view import TrailField
from ranchtable.tables.bot_names import QUICK
from ranchtable.tables.notes import NoteKind
from ranchtable.tables.setup import COLOURS
from ranchtable.text.catalogue import LANGUAGES, Translator
from ranchtable.text.message import Message
from tests.conformance.setups import spread, viewers
from tests.support.playing import ROOT, STYLES, played
from tests.support.rulebooks import rule_ids
from tests.text.fluent import messages, usage

NAMES = ["Anna", "Ben", "Cleo", "Dan"]
# Fluent's braces and variables, an id with underscores, and a value of Python's.
RAW = re.compile(r"[{}\[\]_]|\$[a-z]|\b(None|True|False)\b")


def flaws(message, language):
    """Words come only from Fluent or in both languages, so any other string is an id."""
    key, used = message["key"], usage(message["key"], language)
    for name, value in message["args"].items():
        ids = [v for v in (value if isinstance(value, list) else [value]) if isinstance(v, str)]
        if ids and name in used.printed:
            yield f"{key} prints the id ${name}"
        if ids and name in used.variants and not used.variants[name] >= set(ids):
            yield f"{key} has no wording for ${name} = {value}"
        if isinstance(value, dict) and not value.get(language):
            yield f"{key} lacks ${name} in {language}"
    sentence = Translator(language, NAMES).say(message)
    keys = messages(language).keys() & re.findall(r"[a-z]+(?:-[a-z]+)+", sentence)
    if not sentence.strip() or keys or RAW.search(sentence):
        yield f"{key} reads {sentence!r}"


def within(data, keys):
    """The objects with just these keys, anywhere in JSON."""
    if isinstance(data, dict) and data.keys() == keys:
        yield data
    if isinstance(data, dict | list):
        for child in data.values() if isinstance(data, dict) else data:
            yield from within(child, keys)


def kinds_of_action(game):
    by_verb = defaultdict(list)
    for action in range(game.num_actions):
        by_verb[game.format_action(action).split()[0]].append(action)
    return list(by_verb.values())


def refusals(state, kinds, rng):
    """Each kind of action is tried, and those next to legal ones, which get the finer reasons."""
    for seat in range(state.game.players):
        legal = state.legal_actions(seat)
        tries = [action + step for action in legal[:20] for step in (-1, 1)]
        tries += [action for kind in kinds for action in rng.choices(kind, k=3)] if legal else [0]
        for action in set(tries) - set(legal) - {-1, state.game.num_actions}:
            try:
                state.apply(seat, action)
            except IllegalAction as error:
                yield error.reason.data()


def all_that_is_said(game):
    rng, kinds = Random(1), kinds_of_action(game)
    yield from within(dict(game.content()), {"key", "args", "rule"})
    for style in STYLES:
        for state in played(game, style).positions():
            yield from (event.told_to(seat) for event in state.events for seat in viewers(game))
            if state.step:
                prompt = state.step.prompt(state)
                yield Message(prompt.key, prompt.rule, **prompt.args | {"seat": 0}).data()
                yield Message(f"{prompt.key}-wait", **prompt.args | {"seats": [0, 1]}).data()
        for state in spread(played(game, style), every=20):
            for seat in set(state.actors()) - {CHANCE}:
                yield from (why.data() for why in state.step.unavailable(state, seat).values())
            yield from refusals(state, kinds, rng)


def shape(message):
    """Messages that differ only in names, lists and larger numbers have the same wording."""
    args = message["args"].items()
    told = [
        (k, min(v, 2) if isinstance(v, int) else v) for k, v in args if isinstance(v, int | str)
    ]
    return message["key"], message["rule"], *told


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_every_prompt_event_reason_and_refusal_reads_well_and_its_rule_is_in_the_book(mode):
    game = ranchtable.load(mode)
    said = {shape(message): message for message in all_that_is_said(game)}.values()
    assert len({message["key"] for message in said}) > 20
    assert {flaw for each in said for lang in LANGUAGES for flaw in flaws(each, lang)} == set()
    named = {message["rule"] for message in said} - {None}
    assert named
    assert named - {*rule_ids(game.family), *rule_ids("README")} == set()


@pytest.mark.parametrize(
    ("message", "flaw"),
    [
        (Message("horses-took", seat=0, horse="cookie"), "prints the id $horse"),
        (Message("horses-took", seat=0, horse={"en": "Cookie"}), "lacks $horse in de"),
        (Message("horses-show", discipline="polo"), "has no wording"),
        (Message("horses-took", seat=0, horse={"de": "log-turn"}), "reads"),
    ],
)
def test_a_leak_is_noticed(message, flaw):
    assert flaw in next(flaws(message.data(), "de"))


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_the_terminal_has_words_for_every_legal_action(mode):
    game = ranchtable.load(mode)
    scene = import_module(f"ranchtable.games.{game.family}.terminal").Scene
    scenes = [scene(Translator(lang, NAMES), ["red"] * 4, game.content()) for lang in LANGUAGES]
    for state in spread(played(game), every=100):
        for seat in set(state.actors()) - {CHANCE}:
            view = state.view(seat)
            notation = {game.format_action(action): action for action in state.legal_actions(seat)}
            for text in {text.split()[0]: text for text in notation}.values():
                details = state.step.describe(state, seat, notation[text])
                for way in (way for each in scenes for way in each.picks(view, text, details)):
                    words = [word for pick in way for word in pick]
                    assert any(words)
                    assert text not in words


@pytest.mark.parametrize("mode", MODES)
def test_cards_tiles_shows_and_employees_are_named_in_both_languages(mode):
    game, rng = ranchtable.load(mode), Random(1)
    state = game.new_state()
    while state.turn == 0:
        actor = state.actors()[0]
        state.apply(actor, rng.choice(state.legal_actions(actor)))
    shown = [dict(game.content()), state.view(0)]
    assert [name for language in LANGUAGES for name in within(shown, {language})] == []
    names = list(within(shown, set(LANGUAGES)))
    assert bool(names) == (game.pack_data() is not None)
    assert all(name["en"] and name["de"] for name in names)
    assert sum(name["en"] == name["de"] for name in names) <= len(names) / 3


def listed(source, name):
    """The words of a constant in the client."""
    text = (ROOT / "web" / "src" / source).read_text(encoding="utf-8")
    return re.findall(
        r"[a-z]+", re.search(rf"const {name} = [\[{{](.*?)[\]}}]", text, re.DOTALL)[1]
    )


def keys_built_from_parts():
    families = [mode.family for mode in MODES.values()]
    for mode in MODES.values():
        yield from (f"game-{mode.family}{end}" for end in ("", "-about", "-credit"))
        yield from (f"mode-{mode.mode}{end}" for end in ("", "-about"))
        if families.count(mode.family) > 1:
            yield f"level-{mode.mode}"
        for option in mode.offered_options:
            yield f"option-{option.name}"
            yield from (f"option-{option.name}-{choice}" for choice in option.choices)
        sources = ranchtable.load(mode.mode).new_state().score_parts()[0]
        yield from (f"{mode.family}-score-{source}" for source in sources)
    card, field = get_type_hints(HorseCard), get_type_hints(TrailField)
    endings = {
        "colour": COLOURS,
        "bot-name": COLOURS,
        "bot": [*LEVELS, *QUICK],
        "strength": LEVELS,
        "note": set(get_args(NoteKind)) - {"chat"},
        "speed": listed("settings.ts", "SPEEDS"),
        "horses-kind": get_args(card["kind"]),
        "horses-terrain": get_args(card["terrain"]),
        "horses-symbol": get_args(card["symbol"]),
        "horses-discipline": get_args(get_args(card["dice"])[0]),
        "trail-field": get_args(field["kind"]),
        "trail-effect": get_args(field["effect"]),
        "trail-figure": listed("scenes/trail/art/TrailRider.tsx", "FIGURES"),
    }
    assert all(endings.values())
    yield from (f"{start}-{end}" for start, ends in endings.items() for end in ends)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_key_that_the_client_builds_from_parts_exists(language):
    assert set(keys_built_from_parts()) - messages(language).keys() == set()


def test_the_client_knows_the_bots_levels():
    assert list(listed("ui/Strength.tsx", "LEVELS")) == list(LEVELS)


@pytest.mark.parametrize("mode", [m for m, kind in MODES.items() if kind.rewards_skill])
def test_every_kind_of_move_has_words_for_a_hint(mode):
    game = ranchtable.load(mode, players=2)
    verbs = {game.format_action(action).split()[0] for action in range(game.num_actions)}
    by_chance = {"roll", "duel", "deal", "draw", "tile", "show"}
    keys = messages("en").keys()
    worded = {v for v in verbs if {f"{game.family}-move-{v}", f"horses-move-{v}"} & keys}
    assert verbs - worded - by_chance == set()
