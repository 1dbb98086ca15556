"""What a table does by itself: its bots' turns, and the moves that a restart has left due."""

import asyncio
import logging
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
SHARES: Final = 4  # A level's time is one of this many in a turn.
FEW_CHOICES: Final = 3  # A decision with no more gets half a share.
ALL_BOTS_MS: Final = 6000  # For one turn of each bot at a table, since people sit through them all.

Submit: TypeAlias = Callable[[Command], Awaitable[object]]

logger = logging.getLogger(__name__)


class TurnBudget:
    """A bot's time for a whole turn. Each decision gets a share of what is left, so it holds."""

    def __init__(self, level: Budget, bots: int = 1) -> None:
        self._level = level
        self._left = min(level.milliseconds * SHARES, ALL_BOTS_MS // bots)

    def take(self, choices: int) -> Budget:
        if not self._level.milliseconds:
            return self._level
        share = self._left // (2 * SHARES if choices <= FEW_CHOICES else SHARES)
        self._left -= share
        return Budget(milliseconds=max(share, 1))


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
        self._budgets: dict[int, TurnBudget] = {}
        self._turn = 0
        self.seat(names)

    def seat(self, names: Mapping[int, str]) -> None:
        if strangers := set(names.values()) - {*QUICK, *LEVELS}:
            raise ValueError(f"no table has the bots {sorted(strangers)}")
        for seat in [s for s in self._jobs if s == CHANCE or names.get(s) != self._names[s]]:
            self._jobs.pop(seat).task.cancel()
        self._names = names
        self._budgets.clear()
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
        if match.state.turn != self._turn or match.entry.actor in match.people:
            self._budgets.clear()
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
            whole = TurnBudget(self._thinking.effort.levels[name], len(self._names))
            budget = self._budgets.setdefault(seat, whole).take(len(perspective.legal_actions()))
            try:
                action = await self._thinking.bots_move(name, perspective, budget)
            except WorkFailed as error:
                logger.error("A bot cannot search, and plays by rule of thumb: %s", error)
                action = make(PLAIN).choose(perspective)
        text = match.state.game.format_action(action)
        return Command("bot", seat, text, match.decision_ids[seat])
