"""What the search thinks of a position and of a move, for hints and reviews."""

from math import exp
from random import Random
from typing import NamedTuple

from ranchtable.bots.catalogue import HeuristicBot
from ranchtable.bots.search.budget import Budget
from ranchtable.core.perspective import Perspective
from ranchtable.core.state import State


class Verdict(NamedTuple):
    """The best move that was found, and the chance of winning after it and after the played one."""

    best: int
    chance_after_best: float
    chance_after_played: float


def win_chances(state: State) -> list[float]:
    """By seat. They add up to 1, and are the win shares once the game is over."""
    scores = state.scores()
    if state.is_over():
        return [(seat in state.winners()) / len(state.winners()) for seat in range(len(scores))]
    odds = [exp(4 * score / (5 + max(map(abs, scores)))) for score in scores]
    return [odd / sum(odds) for odd in odds]


def suggest(perspective: Perspective, budget: Budget, rng: Random) -> int:
    return HeuristicBot(rng.getrandbits(32)).choose(perspective)


def second_guess(perspective: Perspective, played: int, budget: Budget, rng: Random) -> Verdict:
    """Judged by what the seat knew. Where no move is better than another, `played` is the best."""
    world, chances = perspective.sample_world(rng), {}
    for action in (played, suggest(perspective, budget, rng)):
        after = world.copy()
        after.apply(perspective.seat, action)
        chances[action] = win_chances(after)[perspective.seat]
    best = max(chances, key=chances.__getitem__)
    return Verdict(best, chances[best], chances[played])
