"""Friendship sets: two or more horses with the same symbol (T24, R19)."""

from typing import Final

from ranchtable.games.horses.pack.vocabulary import SYMBOLS
from ranchtable.games.horses.rules.cards import Card, Horse

SMALLEST_SET: Final = 2


def by_symbol(horses: list[Horse], cards: list[Card]) -> list[list[Card]]:
    """For each symbol, those of the cards that show it."""
    groups: list[list[Card]] = [[] for _ in SYMBOLS]
    for card in cards:
        groups[horses[card].symbol].append(card)
    return groups


def with_friends(horses: list[Horse], cards: list[Card]) -> list[Card]:
    """Those of the cards that are in a set."""
    counts = [0] * len(SYMBOLS)
    for card in cards:
        counts[horses[card].symbol] += 1
    return [card for card in cards if counts[horses[card].symbol] >= SMALLEST_SET]
