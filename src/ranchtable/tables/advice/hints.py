"""Hints: a good move and its reason, from what the table shows one seat at one decision."""

import asyncio
import logging
from random import Random
from typing import NamedTuple

from ranchtable.core.perspective import Perspective
from ranchtable.core.registry import family_of
from ranchtable.core.state import State
from ranchtable.tables.advice.thinking import Thinking
from ranchtable.tables.errors import Refused
from ranchtable.tables.match.match import Match
from ranchtable.text.message import Message

logger = logging.getLogger(__name__)


class Advice(NamedTuple):
    action: int
    reason: Message


def as_shown(state: State, seat: int) -> Perspective:
    """Advice recalls nothing that the table has stopped showing, or it would be a second look."""
    return state.perspective(seat).recalling(0, Random(0))


class Hints:
    def __init__(self, thinking: Thinking) -> None:
        self.noted_in: dict[int, int] = {}  # By seat, the last turn in which the table was told.
        self._thinking = thinking
        self._latest: dict[int, tuple[int, asyncio.Task[Advice | None]]] = {}

    async def advice_for(self, match: Match, seat: int) -> Advice:
        """For the decision that the seat faces now. It may have passed when this returns."""
        decision, task = self._latest.get(seat, (None, None))
        if task is None or decision != match.decision_ids[seat] or _has_failed(task):
            if task is not None:
                task.cancel()
            task = asyncio.create_task(self._search(as_shown(match.state, seat)))
            self._latest[seat] = match.decision_ids[seat], task
        await asyncio.wait([task])  # The search goes on if the asker leaves.
        if task.cancelled():
            raise Refused(Message("refused-stale"))
        if (advice := task.result()) is None:
            raise Refused(Message("refused-cannot-think"))
        return advice

    async def _search(self, perspective: Perspective) -> Advice | None:
        reasons = family_of(perspective.game).reasons
        try:
            action = await self._thinking.hint(perspective)
            return Advice(action, await asyncio.to_thread(reasons.for_move, perspective, action))
        except Exception:
            logger.exception("A hint has failed")
            return None


def _has_failed(task: asyncio.Task[Advice | None]) -> bool:
    return task.done() and (task.cancelled() or task.result() is None)
