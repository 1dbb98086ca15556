from random import Random

import pytest

import ranchtable
from ranchtable import CHANCE
from ranchtable.cli.story import Narrator
from tests.support import command
from tests.support.playing import played

MODES = ["ranch-greenhorn", "ranch-wrangler", "ranch-boss"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_every_legal_action_has_answers_of_its_own(mode):
    game = ranchtable.load(mode, players=3)
    scene = Narrator(game, "de").scene
    for state in played(game).positions():
        for seat in set(state.actors()) - {CHANCE}:
            view, actions = state.view(seat), state.legal_actions(seat)
            ways = {
                tuple(pick.label for pick in picks)
                for a in actions
                for picks in scene.picks(
                    view, game.format_action(a), state.step.describe(state, seat, a)
                )
            }
            assert len(ways) == len(actions)


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_a_person_who_types_numbers_reaches_the_end(mode):
    typed = Random(1).choices(["", *map(str, range(1, 9))], k=3000)
    status, out, _ = command.ranchtable(
        "play", mode, "--seats", "human,random", "--seed", 1, typed=typed
    )
    assert status == 0
    assert "Round 5 of 5 begins." in out
    assert out.rstrip().endswith(("wins!", "win!"))
