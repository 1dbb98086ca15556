"""What a ranch is worth (R16, R19, R32)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.games.horses.pack.vocabulary import TERRAINS
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.friendship import with_friends

if TYPE_CHECKING:
    from ranchtable.games.ranch.game import RanchGame


def score_parts(
    game: RanchGame, cards: list[Card], terrains: list[int], bonus: int
) -> dict[str, int]:
    """`terrains` are those of the player's own open areas. The level says which parts count."""
    numbers, horses = game.numbers, game.horses
    counted = with_friends(horses, cards) if game.level.only_friends_score else cards
    parts = {
        "horses": len(counted) * numbers["horse_points"],
        "trophies": sum(horses[card].trophies for card in counted) * numbers["trophy_points"],
        "areas": len(terrains) * numbers["area_points"],
        "full_ranch": numbers["full_ranch_points"] if len(set(terrains)) == len(TERRAINS) else 0,
        "bonus": bonus,
    }
    return {source: parts[source] for source in game.level.scores}
