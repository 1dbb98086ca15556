"""Whose turn it is, and who has to sit one out (T22)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.core.steps import Step
from ranchtable.games.trail.rules.riding import Roll
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState


class NextTurn(Step["TrailState"]):
    def run(self, state: TrailState) -> None:
        if state.game.level.for_small_children:
            state.seal()  # With nothing to take back, nobody has to tap to end a turn.
        seat = state.turn % state.game.players
        state.begin_turn(seat)
        state.die = 0
        state.push(self)
        if state.misses_turn[seat]:
            state.misses_turn[seat] = False
            state.log(Message("trail-missed-turn", seat=seat))
        else:
            state.push(Roll())
