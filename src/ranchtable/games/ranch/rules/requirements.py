"""What a bonus card or an employee may require (R4, R28)."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from ranchtable.games.horses.pack.vocabulary import DISCIPLINES, SYMBOLS, TERRAINS
from ranchtable.games.ranch.pack.vocabulary import RanchRequirement

if TYPE_CHECKING:
    from ranchtable.games.ranch.state import RanchState


def progress(state: RanchState, seat: int, requirement: RanchRequirement) -> int:
    """How many the seat has of what the requirement counts."""
    cards = state.owned[seat]
    horses = [state.game.horses[card] for card in cards]
    match requirement:
        case "horses":
            return len(horses)
        case "same_terrain":
            return _most_alike([horse.terrain for horse in horses])
        case "terrains":
            return len({horse.terrain for horse in horses})
        case "friends":
            return _most_alike([horse.symbol for horse in horses])
        case "foals":
            return sum(horse.kind == "foal" for horse in horses)
        case "trophies":
            return sum(horse.trophies for horse in horses)
        case "disciplines":
            return sum(any(horse.dice[d] for horse in horses) for d in range(len(DISCIPLINES)))
        case "grazing":
            return sum(state.homes[card] != state.stables[seat] for card in cards)
        case "areas":
            return len(state.areas[seat])
        case "show_wins":
            return state.show_winners.count(seat)
        case "carrots" | "boots":
            return state.stock(requirement)[seat]
        case _:
            assert_never(requirement)


def _most_alike(features: list[int]) -> int:
    counts, most = [0] * max(len(SYMBOLS), len(TERRAINS)), 0
    for feature in features:
        counts[feature] += 1
        most = max(most, counts[feature])
    return most
