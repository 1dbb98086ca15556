"""What holds in every position of a Trail Ride."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.games.trail.rules.fields import START

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState


def check_invariants(state: TrailState) -> None:
    game = state.game
    cards = [*state.cards_on_the_table(), *state.foals.cards]
    assert sorted(cards) == sorted(game.deck + game.foals), "a card appeared or vanished"
    assert set(state.foals.cards) <= set(game.foals), "a grown horse is among the foals"

    under_way = [field for field in state.riders if field != START]
    assert len(set(under_way)) == len(under_way), "two riders share a field"
    assert all(START < field <= game.finish for field in under_way), "a rider left the trail"
    assert all(0 <= left <= game.back_moves for left in state.back_moves), "too many moves back"
    assert min(state.carrots) >= 0, "somebody owes carrots"
    assert game.level.carrots or not any(state.carrots), "carrots at a level without them"

    if state.is_over():
        assert game.finish in state.riders, "the game ended with nobody at the finish"
        assert state.contest is None, "a contest was left open"
    elif state.contest is not None:
        for entrant in state.contest.entrants:
            assert len(entrant.rolled) <= entrant.dice, "too many dice were rolled"
            assert entrant.horse in (None, *state.owned[entrant.seat]), "a borrowed horse competes"
