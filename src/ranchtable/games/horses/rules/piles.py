"""Face-down piles and the open display (G4, T3, R5)."""

from __future__ import annotations

from typing import Final

from ranchtable.core.build import mypyc_attr
from ranchtable.core.numbers import is_in, place_in, place_in_sorted
from ranchtable.games.horses.rules.cards import Card

EMPTY: Final = -1


@mypyc_attr(serializable=True, acyclic=True)
class Pile:
    """A pile has no order, so its `cards` are kept sorted. Chance picks one of `drawable()`."""

    def __init__(self, cards: list[Card], discards: list[Card] | None = None) -> None:
        self.cards = cards.copy()
        self.discards = [] if discards is None else discards.copy()

    def copy(self) -> Pile:
        return Pile(self.cards, self.discards)

    def drawable(self) -> list[Card]:
        return self.cards or sorted(self.discards)

    def draw(self, card: Card) -> None:
        """An empty pile is first refilled from its discards."""
        if not self.cards:
            self.cards, self.discards = self.drawable(), []
        self.cards.pop(_found(place_in_sorted(self.cards, card)))

    def discard(self, card: Card) -> None:
        self.discards.append(card)


@mypyc_attr(serializable=True, acyclic=True)
class Display:
    """Cards keep their slots, so nothing shifts on the table when one is taken."""

    def __init__(self, slots: list[Card]) -> None:
        self.slots = slots.copy()

    def copy(self) -> Display:
        return Display(self.slots)

    def cards(self) -> list[Card]:
        return [card for card in self.slots if card != EMPTY]

    def has_room(self) -> bool:
        return is_in(self.slots, EMPTY)

    def replace(self, old: Card, new: Card) -> int:
        """Returns the slot."""
        slot = _found(place_in(self.slots, old))
        self.slots[slot] = new
        return slot

    def take(self, card: Card) -> int:
        return self.replace(card, EMPTY)

    def put(self, card: Card) -> int:
        return self.replace(EMPTY, card)


def _found(place: int) -> int:
    assert place >= 0, "the card is not there"
    return place
