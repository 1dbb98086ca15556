"""A game's own heuristic, or a greedy one for a game that has none."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import TypeAlias

from ranchtable.bots.search.rating import best_rated
from ranchtable.core.modules import optional_module
from ranchtable.core.state import State

Heuristic: TypeAlias = Callable[[State, int, Random], int]


@cache
def heuristic_for(family: str) -> Heuristic:
    name = f"ranchtable.bots.{family}.policy"
    module = optional_module(f"{name}.choosing") or optional_module(name)
    heuristic: Heuristic = module.choose if module else _greedy
    return heuristic


def _greedy(world: State, seat: int, rng: Random) -> int:
    """The action after which the seat is furthest ahead at once."""

    def lead(action: int) -> float:
        after = world.copy()
        after.play(seat, action)
        scores = after.scores()
        return scores.pop(seat) - max(scores)

    return best_rated(world, seat, lead, rng)
