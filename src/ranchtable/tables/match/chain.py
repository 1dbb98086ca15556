"""A list that never changes, and is still cheap to add to."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Chain(Generic[T]):
    """It is the start of a list that it shares with the chains which were made from it."""

    __slots__ = ("_items", "_length")

    def __init__(self, items: list[T]) -> None:
        self._items = items
        self._length = len(items)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return iter(self.since(0))

    def since(self, start: int) -> list[T]:
        return self._items[start : self._length]

    def plus(self, more: Iterable[T]) -> "Chain[T]":
        """This copies only if another chain has gone on from here, as before an undo."""
        items = self._items if len(self._items) == self._length else self.since(0)
        items.extend(more)
        return Chain(items)
