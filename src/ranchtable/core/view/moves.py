"""What a seat can do at its decision, and why it cannot do the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.core.view.shapes import Move
from ranchtable.text.message import MessageData

if TYPE_CHECKING:
    from ranchtable.core.state import State


def move_of(state: State, seat: int, action: int) -> Move:
    details = state.steps[-1].describe(state, seat, action)
    return {"action": state.game.format_action(action), "details": details}


def moves_of(state: State, seat: int) -> list[Move]:
    return [move_of(state, seat, action) for action in state.actions_for(seat)]


def reasons_of(state: State, seat: int) -> dict[str, MessageData]:
    return {what: why.data() for what, why in state.steps[-1].unavailable(state, seat).items()}
