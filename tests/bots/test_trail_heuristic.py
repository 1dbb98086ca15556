import pytest

import ranchtable
from tests.games.trail.positions import FINISH, landed, position
from tests.support.playing import choice, play
from tests.support.simulating import against_random


@pytest.mark.parametrize("mode", ["trail-beginner", "trail-cowboy"])
def test_it_wins_most_games_against_random(mode):
    game = ranchtable.load(mode, players=2)
    assert against_random(game, 400) >= 0.7


@pytest.mark.parametrize(("leader", "direction"), [(0, "forward"), (1, "back")])
def test_it_finishes_only_when_it_is_ahead(leader, direction):
    state = position("beginner", riders=[FINISH - 1, 1], horses={leader: "champ"})
    assert choice(play(state, "*: roll 2")) == direction


def test_it_enters_the_horse_with_the_most_dice():
    assert choice(landed("beginner", "show", horses={0: "hop soar leap"})) == "enter soar"
