"""What a collection of horses is worth (T10, T21, T24)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.friendship import with_friends

if TYPE_CHECKING:
    from ranchtable.games.trail.game import TrailGame


def score_parts(game: TrailGame, cards: list[Card]) -> dict[str, int]:
    """The level says which of these count, and the house rules how much."""
    return {source: count_of(game, cards, source) * each for source, each in game.points.items()}


def count_of(game: TrailGame, cards: list[Card], source: str) -> int:
    if source == "trophies":
        return sum(game.horses[card].trophies for card in cards)
    return len(with_friends(game.horses, cards) if source == "friends" else cards)
