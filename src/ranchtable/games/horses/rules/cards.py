"""Horse cards as the rules use them (R1)."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from ranchtable.games.horses.pack.vocabulary import DISCIPLINES, SYMBOLS, TERRAINS

if TYPE_CHECKING:
    from ranchtable.games.horses.view.shapes import HorseCard

# A card's place in `game.horses`.
Card: TypeAlias = int


class Horse:
    """Terrain, symbol and the places in `dice` are numbered as in the vocabulary."""

    def __init__(self, card: HorseCard) -> None:
        self.id = card["id"]
        self.name = card["name"]
        self.kind = card["kind"]
        self.price = card["price"]
        self.sale_value = card["sale_value"]
        self.terrain = TERRAINS.index(card["terrain"])
        self.dice = tuple(card["dice"][discipline] for discipline in DISCIPLINES)
        # Only the disciplines that it competes in, each with its dice.
        self.skills = [(discipline, dice) for discipline, dice in enumerate(self.dice) if dice]
        self.trophies = card["trophies"]
        self.symbol = SYMBOLS.index(card["symbol"])


def best_dice(horses: list[Horse], cards: list[Card]) -> list[int]:
    """By discipline, the dice of the best of these horses."""
    best = [0] * len(DISCIPLINES)
    for card in cards:
        for discipline, dice in horses[card].skills:
            if dice > best[discipline]:
                best[discipline] = dice
    return best
