"""A run of one seat's actions, and what playouts have shown of it."""

from __future__ import annotations

from math import sqrt
from typing import Final

# A playout through everybody's next turn is noisy. So many weigh as much as all the short ones.
LONG_PLAYOUTS_TRUSTED: Final = 60
FEWEST_FOR_A_SPREAD: Final = 3


class Plan:
    """No chance and no rival comes between its actions.

    So it is legal in every world that the seat can imagine, and cannot lean on what one of them
    happens to hide or to roll.
    """

    def __init__(self, actions: list[int]) -> None:
        self.actions = actions
        self.may_grow = True
        self.is_certain = False  # Whether every short playout would come out the same.
        self.short: list[float] = []  # By the playout's number.
        self.long_playouts = 0
        self._short_total = 0.0
        self._long_total = 0.0

    def add_short(self, worth: float, is_certain: bool) -> None:
        self.short.append(worth)
        self._short_total += worth
        self.is_certain = is_certain

    def add_long(self, worth: float) -> None:
        self.long_playouts += 1
        self._long_total += worth

    def worth(self) -> float:
        short = self._short_total / len(self.short)
        surprise = self._long_total - self.long_playouts * short
        return short + surprise / (self.long_playouts + LONG_PLAYOUTS_TRUSTED)

    def luck(self, other: Plan, doubt: float) -> float:
        """The standard error of its lead over the other. `doubt` is a guess for one playout."""
        counts = [len(plan.short) for plan in (self, other) if not plan.is_certain]
        if not counts:
            return 0.0
        count = min(counts)
        if count < FEWEST_FOR_A_SPREAD:
            return doubt / sqrt(count)
        leads = [self._at(number) - other._at(number) for number in range(count)]
        mean = sum(leads) / count
        return sqrt(sum([(lead - mean) * (lead - mean) for lead in leads]) / (count - 1) / count)

    def _at(self, number: int) -> float:
        return self.short[0 if self.is_certain else number]
