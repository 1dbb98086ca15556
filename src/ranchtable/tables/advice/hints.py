"""Hints: a good move from what one seat knows, worked out once for each decision."""

import asyncio
import logging

from ranchtable.core.perspective import Perspective
from ranchtable.tables.advice.thinking import Thinking, WorkFailed
from ranchtable.tables.errors import Refused
from ranchtable.tables.match.match import Match
from ranchtable.text.message import Message

logger = logging.getLogger(__name__)


class Hints:
    def __init__(self, thinking: Thinking) -> None:
        self.noted_in: dict[int, int] = {}  # By seat, the last turn in which the table was told.
        self._thinking = thinking
        self._latest: dict[int, tuple[int, asyncio.Task[int | None]]] = {}

    async def action_for(self, match: Match, seat: int) -> int:
        """For the decision that the seat faces now. It may have passed when this returns."""
        decision, task = self._latest.get(seat, (None, None))
        if task is None or decision != match.decision_ids[seat] or _has_failed(task):
            if task is not None:
                task.cancel()
            task = asyncio.create_task(self._search(match.state.perspective(seat)))
            self._latest[seat] = match.decision_ids[seat], task
        await asyncio.wait([task])  # The search goes on if the asker leaves.
        if task.cancelled():
            raise Refused(Message("refused-stale"))
        if (action := task.result()) is None:
            raise Refused(Message("refused-cannot-think"))
        return action

    async def _search(self, perspective: Perspective) -> int | None:
        try:
            return await self._thinking.hint(perspective)
        except WorkFailed as error:
            logger.error("A hint has failed: %s", error)
            return None


def _has_failed(task: asyncio.Task[int | None]) -> bool:
    return task.done() and (task.cancelled() or task.result() is None)
