"""Builds the part of a view that all games share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.core.steps import SecretChoice
from ranchtable.core.view.shapes import OwnView, View

if TYPE_CHECKING:
    from ranchtable.core.state import State


def own_view(state: State, seat: int | None) -> OwnView:
    step = state.step
    own = step.answers.get(seat) if isinstance(step, SecretChoice) and seat is not None else None
    return {"seat": seat, "own_answer": None if own is None else state.game.format_action(own)}


def common_view(state: State, seat: int | None) -> View:
    step, parts = state.step, state.score_parts()
    return {
        "mode": state.game.mode,
        **own_view(state, seat),
        "over": state.is_over(),
        "turn": state.turn,
        "active": state.active,
        "actors": list(state.actors()),
        "prompt": step.prompt(state).data() if step else None,
        "answered": sorted(step.answers) if isinstance(step, SecretChoice) else [],
        "scores": [sum(by_source.values()) for by_source in parts],
        "score_parts": parts,
        "winners": state.winners(),
    }
