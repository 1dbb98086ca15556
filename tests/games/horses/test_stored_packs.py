"""Packs in games, records and pickles."""

import json
import pickle

import pytest

import ranchtable
from ranchtable import Record
from ranchtable.core.errors import InputError
from ranchtable.games.trail.pack.house_rules import TRAIL_RULES
from tests.games.horses.sheets import SHEET, cards
from tests.support.playing import play_through


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "horses.csv").write_text(SHEET, encoding="utf-8")
    return tmp_path


def opened(pack):
    record = {"format": 1, "mode": "trail-cowboy", "rules": 1, "players": 2, "actions": []}
    return Record.from_json(json.dumps({**record, "pack": pack})).game


def test_a_record_names_the_built_in_pack_by_its_version():
    assert json.loads(Record(ranchtable.load("trail-junior")).to_json())["pack"] == {"version": 2}


def test_a_record_embeds_a_custom_pack_and_replays_without_the_folder(folder):
    record = play_through(ranchtable.load("trail-cowboy", players=4, pack=folder), 0, seed=1)
    (folder / "horses.csv").unlink()
    again = Record.from_json(record.to_json())
    assert list(json.loads(record.to_json())["pack"]) == [
        "version",
        "horses",
        "trail",
        "trail_rules",
    ]
    assert again.game.content() == record.game.content()
    assert again.replay().view(None) == record.replay().view(None)


def test_what_a_record_never_embedded_is_built_in():
    game = opened({"version": 1, "horses": cards(SHEET), "trail_rules": {"surcharge": 9}})
    ours = ranchtable.load("trail-cowboy")
    assert game.content()["trail"] == ours.content()["trail"]
    assert game.numbers == ours.numbers | {"surcharge": 9}


def with_first_card(**changes):
    first, *rest = cards(SHEET)
    return {"version": 1, "horses": [first | changes, *rest]}


@pytest.mark.parametrize(
    ("pack", "expected"),
    [
        ({}, 'has a "version"'),
        ({"version": 3}, "Please update"),
        ({"version": 1, "horse": []}, "pack, horse: this key is unknown"),
        ({"version": 1, "horses": cards(SHEET)[:5]}, "at least 12 horses"),
        ({"version": 1, "horses": [None, 3, []]}, "entry 2: expected keys with values"),
        ({"version": 1, "horses": "/etc"}, "expected a list"),
        ({"version": 1, "trail": {"fields": ["start", *["swap"] * 9]}}, "has no end"),
        ({"version": 1, "trail_rules": {"display_size": 10**9}}, "from 1 to 8"),
        (with_first_card(dice={"racing": 10**6}), r"horses\[1\].dice.racing: expected a whole"),
        (with_first_card(id="bella"), "an id of its own"),
        (with_first_card(name={"en": ["x"]}), "legible characters"),
        (with_first_card(name={"en": "\ud800"}), "legible characters"),
        (with_first_card(price=None), "but it is empty"),
        (with_first_card(breed={"en": "x" * 2_000_000}), "limit of 1 MB"),
    ],
)
def test_an_embedded_pack_passes_the_same_checks(pack, expected):
    with pytest.raises(InputError, match=expected):
        opened(pack)


def test_load_lists_a_packs_mistakes_or_says_that_it_is_not_there(folder):
    (folder / "trail.toml").write_text('fields = ["start"]', encoding="utf-8")
    with pytest.raises(ValueError, match="The pack has 2 mistakes"):
        ranchtable.load("trail-junior", pack=folder)
    with pytest.raises(ValueError, match="Cannot read the pack"):
        ranchtable.load("trail-junior", pack=folder / "elsewhere")


def test_a_pickled_game_is_small_and_is_built_only_once(folder):
    assert len(pickle.dumps(ranchtable.load("trail-cowboy"))) < 500
    game = ranchtable.load("trail-cowboy", pack=folder)
    one, other = (pickle.loads(pickle.dumps(game)) for _ in range(2))
    assert one is other
    assert one.content() == game.content()


def test_changing_what_a_game_hands_out_changes_no_game():
    game = ranchtable.load("trail-junior")
    game.content()["horses"][0]["name"].clear()
    assert game.content()["horses"][0]["name"]


@pytest.mark.parametrize("mode", ["trail-junior", "trail-beginner", "trail-cowboy"])
@pytest.mark.parametrize("limit", ["least", "most"])
def test_the_smallest_pack_plays_to_the_end_with_every_number_at_its_limit(folder, mode, limit):
    lines = (f"{name} = {getattr(n, limit)}\n" for name, n in TRAIL_RULES.numbers.items())
    (folder / "trail-rules.toml").write_text("".join(lines), encoding="utf-8")
    game = ranchtable.load(mode, players=4, pack=folder)
    for seed in range(5):
        for state in play_through(game, 0, seed).positions():
            state.check_invariants()
        assert state.winners()
