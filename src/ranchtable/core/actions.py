"""The numbering of a game's actions, one-to-one with their notation."""

from collections.abc import Iterable, Sequence
from operator import index
from typing import Any, Generic, SupportsIndex, TypeVar

from ranchtable.core.errors import MalformedAction, quoted

T = TypeVar("T")
U = TypeVar("U")


class ActionTable:
    """Hands out action numbers, verb by verb, and translates them to notation and back."""

    def __init__(self) -> None:
        self._texts: list[str] = []
        self._numbers: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._texts)

    def word(self, text: str) -> int:
        """Number one action."""
        assert text.lower() not in self._numbers, f"{text} is numbered twice"
        self._numbers[text.lower()] = len(self._texts)
        self._texts.append(text)
        return len(self._texts) - 1

    def verb(self, verb: str, objects: Iterable[tuple[T, str]]) -> "Verb[T]":
        """Number the actions `verb text`, in the order given. Each stands for its value."""
        first = len(self)
        values = []
        for value, text in objects:
            self.word(f"{verb} {text}")
            values.append(value)
        return Verb(first, values)

    def grid(
        self, verb: str, rows: Sequence[tuple[T, str]], columns: Sequence[tuple[U, str]]
    ) -> "Grid[T, U]":
        """Number the actions `verb row column`, row by row. A column's text may be empty."""
        pairs = [((r, c), f"{row} {column}".strip()) for r, row in rows for c, column in columns]
        return Grid(self.verb(verb, pairs).first, [pair for pair, _ in pairs], len(columns))

    def format(self, action: SupportsIndex) -> str:
        number = as_number(action)
        if number is None or not 0 <= number < len(self._texts):
            raise MalformedAction(
                f"An action is a whole number below {len(self._texts)}, not {quoted(action)}."
            )
        return self._texts[number]

    def parse(self, text: object) -> int:
        """Letter case and spacing do not matter."""
        words = text.lower().split() if isinstance(text, str) else []
        number = self._numbers.get(" ".join(words))
        if number is not None:
            return number
        alike = next((t for t in self._texts if t.lower().split()[:1] == words[:1]), None)
        hint = f" A possible one is {alike!r}." if alike else ""
        raise MalformedAction(f"{quoted(text)} is no action of this game in any position.{hint}")


class Verb(Generic[T]):
    """The actions that share a verb: `verb[action]` is the value that an action stands for."""

    def __init__(self, first: int, values: list[T]) -> None:
        self.actions = range(first, first + len(values))
        self.first = first
        self.stop = first + len(values)
        self._values = values
        self._numbers = dict(zip(values, self.actions, strict=True))

    def __contains__(self, action: int) -> bool:
        return self.first <= action < self.stop

    def __getitem__(self, action: int) -> T:
        return self._values[action - self.first]

    def of(self, value: T) -> int:
        """The action that stands for this value."""
        return self._numbers[value]


class Grid(Verb[tuple[T, U]]):
    """A verb with two objects."""

    def __init__(self, first: int, values: list[tuple[T, U]], width: int) -> None:
        super().__init__(first, values)
        self._width = width

    def at(self, row: int, column: int) -> int:
        """The action by the places of its objects, which is much quicker than `of`."""
        return self.first + row * self._width + column


def as_number(value: SupportsIndex) -> int | None:
    """Python's integer for any kind of integer, such as NumPy's, and None for anything else."""
    same: Any = value  # As an `int`, compiled code would unpack it and make a new one.
    if type(value) is int:
        return same  # type: ignore[no-any-return]
    try:
        return index(value)
    except TypeError:
        return None
