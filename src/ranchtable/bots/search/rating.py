"""The form that most rules of thumb take: each legal action gets a number, and the highest wins."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from ranchtable.core.state import State

Rating: TypeAlias = Callable[[int], float]


def best_rated(world: State, seat: int, rating: Rating, rng: Random) -> int:
    """Ties fall at random, so that a secret choice follows no habit."""
    actions = world.legal_actions(seat)
    rng.shuffle(actions)
    return max(actions, key=rating)
