"""The search and the table's levels, in every mode."""

from itertools import islice
from random import Random

import pytest

import ranchtable
from ranchtable.bots.levels import LEVELS
from ranchtable.bots.search.advice import second_guess, suggest, win_chances
from ranchtable.bots.search.budget import Budget
from ranchtable.core.build import is_compiled
from tests.conformance.setups import all_games, default_games, spread
from tests.conformance.twins import in_the_dark, twin_records
from tests.support.playing import played

SMALL = Budget(iterations=6)


def decisions(game, style="erratic", every=40):
    for state in spread(played(game, style), every):
        if not state.is_over() and state.actors() != (ranchtable.CHANCE,):
            yield state, state.actors()[-1]


@default_games
def test_every_level_chooses_legally_and_the_same_for_a_seed(game):
    for number, (state, seat) in enumerate(decisions(game)):
        name = f"{['search', *LEVELS][number % 4]}:8it"
        one, other = (ranchtable.bots.make(name, seed=number) for _ in range(2))
        choice = one.choose(state.perspective(seat))
        assert choice in state.legal_actions(seat)
        assert choice == other.choose(state.perspective(seat))


@all_games
def test_any_position_has_chances_that_add_up(game):
    for state in spread(played(game), every=20):
        chances = win_chances(state)
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0
    end = played(game).replay()
    assert [seat for seat, chance in enumerate(win_chances(end)) if chance] == end.winners()


@pytest.mark.slow
@default_games
def test_a_verdict_never_prefers_a_worse_move(game):
    for state, seat in decisions(game, "random", every=100):
        move = state.legal_actions(seat)[-1]
        verdict = second_guess(state.perspective(seat), move, SMALL, Random(1))
        assert verdict.best in state.legal_actions(seat)
        assert 0 <= verdict.chance_after_played <= verdict.chance_after_best <= 1
        assert (verdict.best == move) == (verdict.chance_after_best == verdict.chance_after_played)


def thoughts(perspective):
    """The worths too, since a leak need not change the choice."""
    first = perspective.legal_actions()[0]
    return suggest(perspective, SMALL, Random(1)), second_guess(
        perspective, first, SMALL, Random(1)
    )


def compare_twins(game):
    record, compared = played(game), 0
    for changed, actions in twin_records(record):
        unaware_turns = (
            (states, seat)
            for _, states, unaware in in_the_dark(record, changed, actions)
            for seat in unaware
            if seat in states[0].actors() and len(states[0].legal_actions(seat)) > 1
        )
        for states, seat in islice(unaware_turns, 0, 24, 6):
            one, other = (thoughts(state.perspective(seat)) for state in states)
            assert one == other, f"action {changed + 1} leaks to {seat}"
            compared += 1
    return compared


@default_games
def test_twins_get_the_same_search(game):
    compared = compare_twins(game)
    assert bool(compared) == bool(twin_records(played(game)))


@pytest.mark.skipif(is_compiled(), reason="compiled code does not see a patched method")
def test_a_search_that_saw_the_truth_would_be_caught(monkeypatch):
    game = ranchtable.load("ranch-wrangler")
    played(game)
    for hook in ("forget_secrets", "imagine_secrets"):
        monkeypatch.setattr(type(game.new_state()), hook, lambda *_: None)
    with pytest.raises(AssertionError, match="leaks to"):
        compare_twins(game)
