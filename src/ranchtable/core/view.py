"""The part of a view that all games share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from ranchtable.core.steps import SecretChoice
from ranchtable.text.message import MessageData

if TYPE_CHECKING:
    from ranchtable.core.state import State


class View(TypedDict):
    mode: str
    seat: int | None
    over: bool
    turn: int
    active: int
    actors: list[int]
    prompt: MessageData | None
    answered: list[int]
    own_answer: str | None
    scores: list[int]
    score_parts: list[dict[str, int]]
    winners: list[int]


def common_view(state: State, seat: int | None) -> View:
    step = state.step
    answers = step.answers if isinstance(step, SecretChoice) else {}
    own = None if seat is None else answers.get(seat)
    return {
        "mode": state.game.mode,
        "seat": seat,
        "over": state.is_over(),
        "turn": state.turn,
        "active": state.active,
        "actors": list(state.actors()),
        "prompt": step.prompt(state).data() if step else None,
        "answered": sorted(answers),
        "own_answer": None if own is None else state.game.format_action(own),
        "scores": state.scores(),
        "score_parts": state.score_parts(),
        "winners": state.winners(),
    }
