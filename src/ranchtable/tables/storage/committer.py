"""Group commit: the writes that come in during one transaction all go into the next."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeAlias

from ranchtable.tables.storage.errors import Conflict
from ranchtable.tables.storage.writes import Write

LARGEST_GROUP: Final = 200

_Waiting: TypeAlias = tuple[Write, asyncio.Future[None]]


class Committer:
    """`transact` blocks, and stores all of the writes or none."""

    def __init__(self, transact: Callable[[Sequence[Write]], None]) -> None:
        self._transact = transact
        self._thread = ThreadPoolExecutor(1)  # Its own, so that no move waits behind a replay.
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    def close(self) -> None:
        self._thread.shutdown()

    async def commit(self, write: Write) -> None:
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, stored))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._commit_all())
        await stored

    async def _commit_all(self) -> None:
        while group := self._waiting[:LARGEST_GROUP]:
            del self._waiting[:LARGEST_GROUP]
            await self._commit_group(group)

    async def _commit_group(self, group: Sequence[_Waiting]) -> None:
        writes, failure = [write for write, _ in group], None
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, writes)
        except Exception as error:
            failure = error
        if isinstance(failure, Conflict) and len(group) > 1:  # Halving finds out whose it is.
            await self._commit_group(group[: len(group) // 2])
            await self._commit_group(group[len(group) // 2 :])
            return
        for _, stored in group:
            if stored.cancelled():
                continue
            if failure is None:
                stored.set_result(None)
            else:
                stored.set_exception(failure)
