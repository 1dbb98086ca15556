"""A server's means to think: its worker processes, and how hard they try."""

import asyncio
import os
import secrets
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, Self, TypeVar

from ranchtable.bots.levels import LEVELS, choose_at
from ranchtable.bots.search.budget import Budget
from ranchtable.core.perspective import Perspective
from ranchtable.tables import thoughts
from ranchtable.tables.pool import Pool

T = TypeVar("T")


class Effort(NamedTuple):
    """Somebody waits for a hint or a review, so both are bounded in time."""

    levels: Mapping[str, Budget] = LEVELS
    hint: Budget = Budget(milliseconds=900)
    review_ms: int = 15_000


class Thinking(NamedTuple):
    """Bots' turns have processes of their own, so that no hint or review can hold them up.

    Seeds are secret, or a rival could work out where a hint has put the sick herds.
    """

    turns: Pool
    advice: Pool
    effort: Effort = Effort()
    new_seed: Callable[[], int] = partial(secrets.randbits, 63)

    @classmethod
    def on_this_machine(cls) -> Self:
        """One process is started now, and the others when a table may need them."""
        cores = os.cpu_count() or 1
        # More processes than cores: the system shares the time, and nobody waits in line.
        turns = Pool(min(max(cores + 1, 3), 8), niceness=3, urgent=True)
        turns.warm(1)
        return cls(turns, Pool(min(max(cores // 2, 1), 4), niceness=6))

    def warm(self) -> None:
        self.turns.warm()
        self.advice.warm(1)

    def close(self) -> None:
        self.turns.close()
        self.advice.close()

    async def bots_move(self, level: str, perspective: Perspective, budget: Budget) -> int:
        work = partial(choose_at, level, perspective, self.new_seed())
        return await asyncio.wrap_future(self.turns.submit(work, budget))

    async def hint(self, perspective: Perspective) -> int:
        work = partial(thoughts.good_move, perspective, self.new_seed())
        return await self.advise(work, self.effort.hint)

    async def advise(self, work: Callable[[Budget], T], budget: Budget) -> T:
        return await asyncio.wrap_future(self.advice.submit(work, budget))
