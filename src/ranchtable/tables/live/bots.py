"""What a table does by itself: its bots' turns, and the moves that a restart has left due."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from typing import Final, NamedTuple, TypeAlias

from ranchtable.bots import make
from ranchtable.bots.levels import LEVELS
from ranchtable.bots.search.budget import Budget
from ranchtable.core.steps import CHANCE
from ranchtable.tables.advice.thinking import Thinking, WorkFailed
from ranchtable.tables.bot_names import PLAIN, QUICK
from ranchtable.tables.errors import Refused, StorageError
from ranchtable.tables.live.audience import Audience
from ranchtable.tables.match.journal import Command
from ranchtable.tables.match.match import Match
from ranchtable.text.message import Message

RETRY_SECONDS: Final = 2
# The process that has moved last plays on. Another waits longer than a bot thinks, then takes over.
STAND_BY_SECONDS: Final = 3
FEW_CHOICES: Final = 3
MOST_HASTE: Final = 7
LONG_TURN: Final = 14  # In decisions. Any further one gets a tenth of the least time.

Submit: TypeAlias = Callable[[Command], Awaitable[object]]

logger = logging.getLogger(__name__)


def paced(budget: Budget, earlier: int, choices: int) -> Budget:
    """A bot's second decision in a row gets half the time, the third a third, and so on."""
    if not budget.milliseconds:
        return budget
    haste = min(1 + earlier + (choices <= FEW_CHOICES), MOST_HASTE)
    haste *= 10 if earlier >= LONG_TURN else 1
    return Budget(milliseconds=max(budget.milliseconds // haste, 1))


class _Job(NamedTuple):
    decision: int
    is_standing_by: bool
    task: asyncio.Task[None]


class Bots:
    """A bot submits its move as a person does. Those that search think in worker processes."""

    def __init__(self, names: Mapping[int, str], thinking: Thinking, audience: Audience) -> None:
        self._thinking, self._audience = thinking, audience
        self._names: Mapping[int, str] = {}
        self._jobs: dict[int, _Job] = {}  # By seat. That of CHANCE makes the moves without choice.
        self._in_a_row: Counter[int] = Counter()
        self._turn = 0
        self.seat(names)

    def seat(self, names: Mapping[int, str]) -> None:
        if strangers := set(names.values()) - {*QUICK, *LEVELS}:
            raise ValueError(f"no table has the bots {sorted(strangers)}")
        for seat in [s for s in self._jobs if s == CHANCE or names.get(s) != self._names[s]]:
            self._jobs.pop(seat).task.cancel()
        self._names = names
        self._quick = {seat: make(name) for seat, name in names.items() if name in QUICK}
        if len(self._quick) < len(names):
            self._thinking.warm()

    def are_busy(self) -> bool:
        return any(not job.task.done() for job in self._jobs.values())

    def follow(self, match: Match, submit: Submit, stand_by: bool) -> None:
        """Starts what is due at this match, and stops what no longer is."""
        due = {seat: match.decision_ids[seat] for seat in match.bots_to_choose()}
        if match.can_go_on():
            due = {CHANCE: match.version}
        if self._in_a_row and (match.state.turn != self._turn or match.entry.actor in match.people):
            self._in_a_row.clear()
        self._turn = match.state.turn
        for seat, (decision, was_standing_by, task) in list(self._jobs.items()):
            if due.get(seat) != decision or task.done() or was_standing_by > stand_by:
                self._jobs.pop(seat).task.cancel()
        for seat in sorted(due.keys() - self._jobs.keys()):
            task = asyncio.create_task(self._move(match, seat, submit, stand_by))
            self._jobs[seat] = _Job(due[seat], stand_by, task)

    async def _move(self, match: Match, seat: int, submit: Submit, stand_by: bool) -> None:
        if stand_by:
            await asyncio.sleep(STAND_BY_SECONDS)
        try:
            command = Command("go_on") if seat == CHANCE else await self._choose(match, seat)
            # Cancelling ends the thinking and the waiting, and never a write.
            while await asyncio.shield(self._must_retry(submit, command)):
                await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("A bot or a draw has failed")
            self._audience.warn(Message("refused-broken"))

    async def _must_retry(self, submit: Submit, command: Command) -> bool:
        try:
            await submit(command)
        except StorageError as error:
            self._audience.warn(error.reported())
            return bool(self._audience)
        except Refused:  # The game has moved on.
            pass
        return False

    async def _choose(self, match: Match, seat: int) -> Command:
        name, perspective = self._names[seat], match.state.perspective(seat)
        if name in QUICK:
            action = self._quick[seat].choose(perspective)
        else:
            choices = len(perspective.legal_actions())
            budget = paced(self._thinking.effort.levels[name], self._in_a_row[seat], choices)
            self._in_a_row[seat] += 1
            try:
                action = await self._thinking.bots_move(name, perspective, budget)
            except WorkFailed as error:
                logger.error("A bot cannot search, and plays by rule of thumb: %s", error)
                action = make(PLAIN).choose(perspective)
        text = match.state.game.format_action(action)
        return Command("bot", seat, text, match.decision_ids[seat])
