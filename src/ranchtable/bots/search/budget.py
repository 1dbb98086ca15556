"""How much a search may think about one decision."""

import re
from time import perf_counter
from typing import Final, NamedTuple

from ranchtable.core.errors import InputError, quoted

MOST_MILLISECONDS: Final = 600_000
MOST_ITERATIONS: Final = 1_000_000


class Budget(NamedTuple):
    """One of the two is 0. An iteration is one playout, and with those a seed fixes the choice."""

    milliseconds: int = 0
    iterations: int = 0


def parse_budget(text: str) -> Budget:
    if found := re.fullmatch(r"([0-9]{1,9})(ms|it)", text):
        amount = int(found[1])
        if found[2] == "ms" and 1 <= amount <= MOST_MILLISECONDS:
            return Budget(milliseconds=amount)
        if found[2] == "it" and 1 <= amount <= MOST_ITERATIONS:
            return Budget(iterations=amount)
    raise InputError(
        f"A search's budget is 1ms to {MOST_MILLISECONDS}ms or 1it to {MOST_ITERATIONS}it,"
        f" as in search:200ms, not {quoted(text)}."
    )


class Meter:
    """Runs from the moment that it is made."""

    def __init__(self, budget: Budget, most_playouts: int = 0) -> None:
        self.playouts = 0
        self._most_playouts = most_playouts
        self._iterations = budget.iterations
        self._seconds = budget.milliseconds / 1000
        self._began = perf_counter()

    def used(self) -> float:
        """The share of the budget."""
        least = self.playouts / self._most_playouts if self._most_playouts else 0.0
        if self._iterations:
            return max(self.playouts / self._iterations, least)
        return max((perf_counter() - self._began) / self._seconds, least)
