"""The form that most rules of thumb take: each legal action gets a number, and the highest wins."""

from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from ranchtable.core.state import State

# It chooses for a seat in a sampled world, which is of the game's own class of state.
Heuristic: TypeAlias = Callable[[Any, int, Random], int]

Rating: TypeAlias = Callable[[int], float]


def best_rated(world: State, seat: int, rating: Rating, rng: Random) -> int:
    """Ties fall at random, so that a secret choice follows no habit."""
    actions = world.legal_actions(seat)
    rng.shuffle(actions)
    return max(actions, key=rating)


def greedy(world: State, seat: int, rng: Random) -> int:
    """A heuristic for any game: the action after which the seat is furthest ahead at once."""

    def lead(action: int) -> float:
        after = world.copy()
        after.play(seat, action)
        scores = after.scores()
        return scores.pop(seat) - max(scores)

    return best_rated(world, seat, lead, rng)
