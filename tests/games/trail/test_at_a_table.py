"""What a scene is given, and how often a person has to tap."""

import subprocess
import sys
from random import Random

import pytest
from pydantic import TypeAdapter

import ranchtable
from ranchtable.core.build import is_compiled
from ranchtable.games.trail.view import TrailContent, TrailView
from ranchtable.tables.match import Match
from tests.games.trail.positions import game_of, landed, position
from tests.support.playing import legal, play, played, told


def details(state):
    seat = state.actors()[0]
    described = (state.step.describe(state, seat, action) for action in state.legal_actions(seat))
    return dict(zip(legal(state), described, strict=True))


def reasons(state):
    barred = state.step.unavailable(state, state.actors()[0])
    return {what: why.render() for what, why in barred.items()}


def test_the_log_names_a_horse_in_the_readers_language():
    state = play(landed("junior", "buy"), "0: take bo")
    assert (told(state), told(state, language="de")) == (["Red takes Bo."], ["Red nimmt Bochen."])
    assert state.events[0].told_to(None)["args"] == {
        "seat": 0,
        "card": "bo",
        "horse": {"en": "Bo", "de": "Bochen"},
        "source": "display",
        "slot": 1,
    }


def test_a_direction_comes_with_its_path():
    assert details(play(position("beginner", riders=[10, 11]), "*: roll 2")) == {
        "forward": {"field": 13, "path": [12, 13]},
        "back": {"field": 8, "path": [9, 8]},
    }


def test_the_market_gives_prices_and_reasons():
    state = landed("beginner", "market", horses={1: "plod soar"}, carrots=[5, 0], emptied=["foals"])
    assert details(state)["buy bo"] == {"card": "bo", "price": 4, "source": "display", "slot": 1}
    assert details(state)["buy plod"] == {
        "card": "plod",
        "price": 5,
        "source": "player",
        "other": 1,
    }
    assert reasons(state) == {
        "di": "You need 3 more carrots.",
        "soar": "You need 4 more carrots.",
        "foal_pile": "There are no foals left.",
    }


def test_a_show_marks_the_best_horse():
    state = landed("beginner", "show", horses={0: "hop soar plod"})
    assert [move["card"] for move in details(state).values() if move["best"]] == ["soar"]
    assert list(reasons(state)) == ["plod"]


def test_each_entrant_taps_once_for_all_their_dice_and_the_view_follows():
    state = landed("beginner", "show", horses={0: "soar", 1: "hop"})
    assert play(state, "0: enter soar", "1: enter hop").step.rollers(state) == (0,)
    assert play(state, "*: roll 2 5").step.rollers(state) == ()
    assert play(state, "*: roll 3").step.rollers(state) == (1,)
    assert state.view(None)["contest"]["entrants"] == [
        {"seat": 0, "horse": "soar", "dice": 3, "rolled": [2, 5, 3], "result": 5, "out": False},
        {"seat": 1, "horse": "hop", "dice": 1, "rolled": [], "result": None, "out": False},
    ]
    assert play(state, "*: roll 1").view(None)["contest"] is None


@pytest.mark.skipif(is_compiled(), reason="compiled code does not see a patched method")
def test_extra_dice_help_only_a_horse_that_has_the_discipline(monkeypatch):
    state = position("beginner", horses={0: "hop plod"})
    monkeypatch.setattr(type(state), "extra_dice", lambda state, seat: 2)
    play(state, "*: roll 1", "0: forward")
    assert details(state) == {"enter hop": {"card": "hop", "dice": 3, "best": True}}


def test_collections_are_grouped_by_symbol():
    assert position("cowboy", horses={0: "x plod y"}).view(None)["riders"][0]["friends"] == [
        {"symbol": "clover", "horses": ["plod"], "is_set": False},
        {"symbol": "feather", "horses": ["x", "y"], "is_set": True},
    ]


@pytest.mark.parametrize("mode", ["trail-junior", "trail-beginner", "trail-cowboy"])
def test_views_and_content_are_what_their_types_say(mode):
    game, views = ranchtable.load(mode), TypeAdapter(TrailView)
    assert TypeAdapter(TrailContent).validate_python(game.content(), strict=True) == game.content()
    for state in played(game).positions():
        assert views.validate_python(state.view(0), strict=True) == state.view(0)


def test_the_content_says_what_each_field_does_in_this_game():
    assert game_of("beginner").content()["trail"][2]["effect"] == "nothing"
    assert game_of("beginner", swaps=True).content()["trail"][2]["effect"] == "swap"


@pytest.mark.parametrize(("mode", "ends_turns"), [("trail-junior", False), ("trail-cowboy", True)])
def test_only_older_players_are_asked_to_end_their_turn(mode, ends_turns):
    rng, tasks = Random(1), set()
    for _ in range(5):
        match = Match(ranchtable.load(mode), people=frozenset({0, 1}))
        while not match.state.is_over():
            entry = match.automatic(lambda state: state.sample_chance(rng), {})
            if entry is None:
                ((seat, task),) = match.tasks().items()
                tasks.add(task)
                if task == "roll":
                    entry = match.roll(seat, lambda state: state.sample_chance(rng))
                elif task == "act":
                    entry = match.act(seat, rng.choice(legal(match.state)))
                else:
                    entry = match.end_turn(seat)
            match.enter(entry)
    assert ("end_turn" in tasks) == ends_turns


@pytest.mark.parametrize(
    ("level", "language", "last_word"),
    [("junior", "en", "Total"), ("beginner", "de", "Gesamt"), ("cowboy", "en", "Total")],
)
def test_two_people_play_to_the_end_in_the_terminal(level, language, last_word):
    command = [
        "play",
        f"trail-{level}",
        "--seats",
        "human,human",
        "--seed",
        "3",
        "--lang",
        language,
    ]
    result = subprocess.run(
        [sys.executable, "-m", "ranchtable", *command],
        input="1\n" * 500,
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert last_word in result.stdout
    assert result.stdout.rstrip().endswith("!")  # Somebody wins.
