"""The keys that every view has."""

from typing_extensions import TypedDict

from ranchtable.text.message import MessageData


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
