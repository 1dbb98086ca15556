"""Each visitor's share of the server's time. Who has used more waits, and the others go on."""

import asyncio
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import asynccontextmanager, contextmanager
from time import process_time
from typing import Final
from weakref import WeakValueDictionary

from ranchtable.server.limits import BURST_SECONDS, Allowance

REQUESTS_AT_ONCE: Final = 2
# Sending this many bytes counts as a second of work, since a home's line is narrow.
BYTES_A_SECOND: Final = 10_000_000
# From this part of a share on, everybody else gets a turn before each further piece of work.
_GIVE_WAY_FROM: Final = 0.02


class _Visitor:
    def __init__(self) -> None:
        self.line = asyncio.Lock()
        self.requests = asyncio.Semaphore(REQUESTS_AT_ONCE)
        self.jobs = 0
        self.charged_until = 0.0


class Shares:
    """A visitor is charged all processor time that passes while any of their work is under way.

    That takes in other threads, and leaves out waiting for the disk.
    """

    def __init__(self, percent: float) -> None:
        self._time = Allowance(BURST_SECONDS * percent / 100, BURST_SECONDS)
        self._visitors: WeakValueDictionary[Hashable, _Visitor] = WeakValueDictionary()

    def charge_bytes(self, key: Hashable, count: int) -> None:
        self._time.charge(key, count / BYTES_A_SECOND)

    @asynccontextmanager
    async def place_in_line(self, key: Hashable) -> AsyncIterator[None]:
        """For work whose cost shows only later, so that few pieces of it run at a time."""
        visitor = self._visitor(key)
        async with visitor.requests:
            yield

    async def wait(self, key: Hashable) -> None:
        """Until the visitor has time left. First come, first served."""
        visitor = self._visitor(key)
        async with visitor.line:
            self._settle(key, visitor)
            if self._time.used(key) > _GIVE_WAY_FROM:
                await asyncio.sleep(0)
            while (debt := self._time.used(key) - 1) > 0:
                await asyncio.sleep(debt * BURST_SECONDS)

    @contextmanager
    def metering(self, key: Hashable) -> Iterator[None]:
        visitor = self._visitor(key)
        self._settle(key, visitor)
        visitor.jobs += 1
        try:
            yield
        finally:
            self._settle(key, visitor)
            visitor.jobs -= 1

    def _visitor(self, key: Hashable) -> _Visitor:
        return self._visitors.get(key) or self._visitors.setdefault(key, _Visitor())

    def _settle(self, key: Hashable, visitor: _Visitor) -> None:
        now = process_time()
        if visitor.jobs:
            self._time.charge(key, now - visitor.charged_until)
        visitor.charged_until = now
