"""What a guided first game is written in. A game registers its `lessons` by mode.

A script is a generator. It looks at the live state, yields a cue, and goes on once that is done.
It picks cards and dice by their role, so it outlasts a change to a pack's numbers. The same
actions must always lead to the same cues, because a stored game finds its place by replaying them.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Final, Generic, NamedTuple, TypeAlias, TypeVar

from ranchtable.core.parts.subjects import Look
from ranchtable.core.state import State
from ranchtable.core.steps import CHANCE, Chance
from ranchtable.text.message import Argument, Message

S = TypeVar("S", bound=State)

LEARNER: Final = 0
RIVAL: Final = 1
PLAYERS: Final = 2


class Move(NamedTuple):
    """A legal action in notation, with what a table would be told about it."""

    actor: int
    action: str
    details: dict[str, Any]

    @property
    def words(self) -> list[str]:
        return self.action.split()


class Chapter(NamedTuple):
    title: Message


class Say(NamedTuple):
    """The game rests until this has been read. `look` is what it is about."""

    text: Message
    look: Look


class Ask(NamedTuple):
    """The learner makes one of the moves, or taps for the dice to fall as the first one says.

    The game's scene points at the way to the first move, as it does for a hint.
    """

    text: Message
    look: Look
    moves: Sequence[Move]

    @property
    def taps(self) -> list[str]:
        """The moves in notation, or `roll`, which keeps quiet about how the dice will fall."""
        return ["roll" if move.actor == CHANCE else move.action for move in self.moves]


class Play(NamedTuple):
    """The table makes one of the moves, at random. So a secret is left to chance by listing all."""

    moves: Sequence[Move]


Cue: TypeAlias = Say | Ask | Play
Script: TypeAlias = Iterator[Chapter | Cue]


def moves_in(state: State, start: str = "", actor: int | None = None) -> list[Move]:
    """The legal moves that begin with these words, by default of the first who may act."""
    actor = state.actors()[0] if actor is None else actor
    spelt = [(action, state.game.format_action(action)) for action in state.legal_actions(actor)]
    return [
        Move(actor, text, state.steps[-1].describe(state, actor, action))
        for action, text in spelt
        if not start or f"{text} ".startswith(f"{start} ")
    ]


def chapter(key: str) -> Chapter:
    return Chapter(Message(key))


def say(key: str, look: Look = (), /, **args: Argument) -> Say:
    return Say(_addressed(key, args), look)


def _addressed(key: str, args: dict[str, Argument]) -> Message:
    return Message(key, None, **{"seat": LEARNER, "other": RIVAL, **args})


class Lesson(Generic[S]):
    """A script that raises an error has met a position that it does not fit, and ends there."""

    chapters: ClassVar[int]
    builds_on: ClassVar[str | None] = None  # The mode to learn first.
    is_spoken: ClassVar[bool] = False  # For a child who cannot read.

    def __init__(self, state: S) -> None:
        self.state = state

    def script(self) -> Script:
        """It ends with a `Say`, and its texts tell only what the learner's seat may know."""
        raise NotImplementedError

    def moves(self, start: str = "", actor: int | None = None) -> list[Move]:
        return moves_in(self.state, start, actor)

    def move(self, start: str, actor: int | None = None) -> Move:
        return self.moves(start, actor)[0]

    def ask(
        self, key: str, move: Move, look: Look = (), also: Sequence[Move] = (), /, **args: Argument
    ) -> Ask:
        """The pointer is for `move`, and those in `also` will do as well."""
        return Ask(_addressed(key, args), look, [move, *also])

    def as_usual(self, move: Move, also: Sequence[Move] = ()) -> Ask | Play:
        """A move with nothing new in it. If it is the learner's, the game's own prompt asks."""
        step = self.state.steps[-1]
        hands = step.rollers(self.state) if isinstance(step, Chance) else (move.actor,)
        if LEARNER not in hands:
            return Play([move])
        prompt = step.prompt(self.state)
        return self.ask(prompt.key, move, (), also, **prompt.args)
