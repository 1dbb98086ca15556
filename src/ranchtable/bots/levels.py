"""The bots that a table offers."""

from random import Random
from typing import Final

from ranchtable.bots.search.advice import suggest
from ranchtable.bots.search.budget import Budget
from ranchtable.core.perspective import Perspective

# From the weakest to the strongest.
LEVELS: Final = {
    "easy": Budget(iterations=30),
    "medium": Budget(iterations=100),
    "hard": Budget(milliseconds=700),
}


def choose_at(level: str, perspective: Perspective, seed: int) -> int:
    return suggest(perspective, LEVELS[level], Random(seed))
