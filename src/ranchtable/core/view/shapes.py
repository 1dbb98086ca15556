"""The keys that every view has, and what the shapes of all games are built from."""

from typing import Any

from typing_extensions import TypeAliasType, TypedDict

from ranchtable.text.message import MessageData


class OwnView(TypedDict):
    seat: int | None
    own_answer: str | None


class ScoreLine(TypedDict):
    text: MessageData
    amount: int


class Outcome(TypedDict):
    """Why the game is over, and by seat the lines that add up to its score."""

    why: MessageData | None
    accounts: list[list[ScoreLine]]
    tie_break: MessageData | None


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
    outcome: Outcome | None


# A `View` with some game's keys added. As a `View`, Pydantic would drop those keys.
AnyView = TypeAliasType("AnyView", dict[str, Any])


class RulebookFacts(TypedDict):
    """What a pack changes in a rulebook, by the names in the book's comments."""

    amounts: dict[str, int]
    passages: dict[str, list[MessageData]]


class Nothing(TypedDict):
    """For a move without details, or an event without arguments."""


class BySeat(TypedDict):
    seat: int


class Move(TypedDict):
    action: str
    details: dict[str, Any]
