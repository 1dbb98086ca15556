"""The calls that worker processes run. Each takes its budget last."""

from collections.abc import Sequence
from random import Random

from ranchtable.bots.search.advice import Verdict, second_guess, suggest, win_chances
from ranchtable.bots.search.budget import Budget
from ranchtable.core.perspective import Perspective
from ranchtable.core.state import State


def good_move(perspective: Perspective, seed: int, budget: Budget) -> int:
    return suggest(perspective, budget, Random(seed))


def chances(states: Sequence[State], budget: Budget) -> list[list[float]]:
    return [win_chances(state) for state in states]


def verdicts(moves: Sequence[tuple[Perspective, int]], seed: int, budget: Budget) -> list[Verdict]:
    """The budget is for each move."""
    rng = Random(seed)
    return [second_guess(perspective, played, budget, rng) for perspective, played in moves]
