"""What a scene is given, and how often a person has to tap."""

from random import Random

import pytest

import ranchtable
from ranchtable.core.build import is_compiled
from ranchtable.tables.match.match import Match
from tests.games.trail.positions import game_of, landed, position
from tests.support.playing import details, legal, play, reasons, told
from tests.support.sitting import Sitting


def moves(state):
    return {text: details(state, text) for text in legal(state)}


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
    assert moves(play(position("beginner", riders=[10, 11]), "*: roll 2")) == {
        "forward": {"field": 13, "path": [12, 13]},
        "back": {"field": 8, "path": [9, 8]},
    }


@pytest.mark.parametrize(("horse", "toll"), [("leap", 7), ("hop", None)])
def test_a_direction_names_the_toll_unless_a_horse_clears_the_obstacle(horse, toll):
    state = position("cowboy", riders=[8, 0], horses={0: horse}, rules={"obstacle_toll": 7})
    ways = moves(play(state, "*: roll 1"))
    assert (ways["forward"].get("toll"), ways["back"].get("toll")) == (toll, None)


def test_a_field_carries_the_amounts_in_force():
    rules = {"obstacle_toll": 7, "obstacle_reward": 6, "raffle_stake": 5, "foal_price": 4}
    content = game_of("cowboy", rules=rules | {"surcharge": 9}, finish_prize=3).content()
    amounts = {each["effect"]: (each.get("price"), each.get("reward")) for each in content["trail"]}
    assert {effect: both for effect, both in amounts.items() if both != (None, None)} == {
        "obstacle": (7, 6),
        "paid-raffle": (5, None),
        "market": (4, None),
        "show": (None, 2),
        "finish": (None, 3),
    }
    assert content["surcharge"] == 9
    assert game_of("cowboy", forced_sales=False).content()["surcharge"] is None


def test_the_market_gives_prices_and_reasons():
    state = landed("beginner", "market", horses={1: "plod soar"}, carrots=[5, 0], emptied=["foals"])
    assert moves(state)["buy bo"] == {"card": "bo", "price": 4, "source": "display", "slot": 1}
    assert moves(state)["buy plod"] == {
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
    assert [move["card"] for move in moves(state).values() if move["best"]] == ["soar"]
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
    assert moves(state) == {"enter hop": {"card": "hop", "dice": 3, "best": True}}


def test_collections_are_grouped_by_symbol():
    assert position("cowboy", horses={0: "x plod y"}).view(None)["riders"][0]["friends"] == [
        {"symbol": "clover", "horses": ["plod"], "is_set": False},
        {"symbol": "feather", "horses": ["x", "y"], "is_set": True},
    ]


def test_the_content_says_what_each_field_does_in_this_game():
    assert game_of("beginner").content()["trail"][2]["effect"] == "nothing"
    assert game_of("beginner", swaps=True).content()["trail"][2]["effect"] == "swap"


@pytest.mark.parametrize("mode", ["trail-junior", "trail-beginner", "trail-cowboy"])
def test_among_people_nobody_is_asked_to_end_their_turn(mode):
    rng, tasks = Random(1), set()
    for _ in range(5):
        match = Match(ranchtable.load(mode), people=frozenset({0, 1}))
        sitting = Sitting(match, lambda state: state.sample_chance(rng))
        while not (match := sitting.match).state.is_over():
            ((seat, task),) = match.tasks().items()
            tasks.add(task)
            sitting.do(seat, rng.choice(legal(match.state)) if task == "act" else task)
    assert tasks == {"act", "roll"}
