"""The part of a view that all games share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from ranchtable.core.steps import SecretChoice
from ranchtable.text.message import MessageData

if TYPE_CHECKING:
    from ranchtable.core.state import State


class OwnView(TypedDict):
    seat: int | None
    own_answer: str | None


class View(OwnView):
    mode: str
    over: bool
    turn: int
    active: int
    actors: list[int]
    prompt: MessageData | None
    answered: list[int]
    scores: list[int]
    score_parts: list[dict[str, int]]
    winners: list[int]


def own_view(state: State, seat: int | None) -> OwnView:
    step = state.step
    own = step.answers.get(seat) if isinstance(step, SecretChoice) and seat is not None else None
    return {"seat": seat, "own_answer": None if own is None else state.game.format_action(own)}


def common_view(state: State, seat: int | None) -> View:
    step = state.step
    return {
        "mode": state.game.mode,
        **own_view(state, seat),
        "over": state.is_over(),
        "turn": state.turn,
        "active": state.active,
        "actors": list(state.actors()),
        "prompt": step.prompt(state).data() if step else None,
        "answered": sorted(step.answers) if isinstance(step, SecretChoice) else [],
        "scores": state.scores(),
        "score_parts": state.score_parts(),
        "winners": state.winners(),
    }
