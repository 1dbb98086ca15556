"""The bots of one table. Those that search think elsewhere, while the table goes on."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from ranchtable.bots import Bot, make
from ranchtable.bots.levels import LEVELS
from ranchtable.bots.search.budget import Budget
from ranchtable.core.perspective import Perspective
from ranchtable.tables.advice.thinking import Thinking, WorkFailed
from ranchtable.tables.bot_names import PLAIN, QUICK
from ranchtable.tables.match import Match

FEW_CHOICES: Final = 3
MOST_HASTE: Final = 7

logger = logging.getLogger(__name__)


def paced(budget: Budget, earlier: int, choices: int) -> Budget:
    """A bot's second decision in a row gets half the time, the third a third, and so on."""
    if not budget.milliseconds:
        return budget
    haste = min(1 + earlier + (choices <= FEW_CHOICES), MOST_HASTE)
    return Budget(milliseconds=max(budget.milliseconds // haste, 1))


class _Thought(NamedTuple):
    decision: int
    task: asyncio.Task[int]

    def choose(self, perspective: Perspective) -> int:
        return self.task.result()


class Crew:
    """`on_ready` is called when a bot has made up its mind."""

    def __init__(
        self, names: Mapping[int, str], thinking: Thinking, on_ready: Callable[[], None]
    ) -> None:
        self._thinking = thinking
        self._on_ready = on_ready
        self._levels: dict[int, str] = {}
        self._thoughts: dict[int, _Thought] = {}
        self._in_a_row: Counter[int] = Counter()
        self._turn = 0
        self.seat(names)

    def seat(self, names: Mapping[int, str]) -> None:
        quick = {seat: name for seat, name in names.items() if name not in LEVELS}
        if strangers := set(quick.values()) - set(QUICK):
            raise ValueError(f"no table has the bots {sorted(strangers)}")
        self._quick = {seat: make(name) for seat, name in quick.items()}
        levels = {seat: name for seat, name in names.items() if name in LEVELS}
        for seat in [s for s in self._thoughts if levels.get(s) != self._levels[s]]:
            self._thoughts.pop(seat).task.cancel()
        self._levels = levels
        if levels:
            self._thinking.warm()

    def dismiss(self) -> None:
        self.seat({})

    def is_thinking(self) -> bool:
        return any(not thought.task.done() for thought in self._thoughts.values())

    def take_breath(self) -> None:
        """Ends the bots' runs of decisions, as when a person has moved."""
        self._in_a_row.clear()

    def drop_stale(self, match: Match) -> None:
        for seat, thought in list(self._thoughts.items()):
            if thought.decision != match.decision_ids[seat]:
                self._thoughts.pop(seat).task.cancel()

    def ready_for(self, match: Match) -> dict[int, Bot]:
        """The bots that can answer at once. The others that are due begin to think."""
        self.drop_stale(match)
        for seat in match.bots_to_choose():
            if seat in self._levels and seat not in self._thoughts:
                self._begin(match, seat)
        return self._quick | {s: t for s, t in self._thoughts.items() if t.task.done()}

    def _begin(self, match: Match, seat: int) -> None:
        if match.state.turn != self._turn:
            self._turn = match.state.turn
            self.take_breath()
        level, perspective = self._levels[seat], match.state.perspective(seat)
        choices = len(perspective.legal_actions())
        budget = paced(self._thinking.effort.levels[level], self._in_a_row[seat], choices)
        self._in_a_row[seat] += 1
        task = asyncio.create_task(self._think(level, perspective, budget))
        task.add_done_callback(lambda _: None if task.cancelled() else self._on_ready())
        self._thoughts[seat] = _Thought(match.decision_ids[seat], task)

    async def _think(self, level: str, perspective: Perspective, budget: Budget) -> int:
        try:
            return await self._thinking.bots_move(level, perspective, budget)
        except WorkFailed as error:
            logger.error("A bot cannot search, and plays by rule of thumb: %s", error)
            return make(PLAIN).choose(perspective)
