"""Each visitor's share of the server's time. Who has used more waits, and the others go on."""

import asyncio
from collections.abc import Hashable
from time import process_time
from typing import Final
from weakref import WeakValueDictionary

from ranchtable.server.limits import BURST_SECONDS, Allowance

REQUESTS_AT_ONCE: Final = 2
# Sending this many bytes counts as a second of work, since a home's line is narrow.
BYTES_A_SECOND: Final = 10_000_000
# From this part of a share on, everybody else gets a turn before each further piece of work.
_GIVE_WAY_FROM: Final = 0.02


class Share:
    """Work is done `with` it, and charged all processor time that passes meanwhile.

    That takes in other threads, and leaves out waiting for the disk.
    """

    def __init__(self, time: Allowance, key: Hashable) -> None:
        # For work whose cost shows only later, so that few pieces of it run at a time.
        self.place_in_line = asyncio.Semaphore(REQUESTS_AT_ONCE)
        self._time, self._key = time, key
        self._line = asyncio.Lock()
        self._jobs = 0
        self._charged_until = 0.0

    async def wait(self) -> None:
        """Until the visitor has time left. First come, first served."""
        if self._jobs:
            self._settle()
        if self._line.locked() or self._time.used(self._key) > _GIVE_WAY_FROM:
            async with self._line:
                await asyncio.sleep(0)
                self._settle()
                while (debt := self._time.used(self._key) - 1) > 0:
                    await asyncio.sleep(debt * BURST_SECONDS)

    def __enter__(self) -> None:
        self._settle()
        self._jobs += 1

    def __exit__(self, *_: object) -> None:
        self._settle()
        self._jobs -= 1

    def charge_bytes(self, count: int) -> None:
        self._time.charge(self._key, count / BYTES_A_SECOND)

    def _settle(self) -> None:
        now = process_time()
        if self._jobs:
            self._time.charge(self._key, now - self._charged_until)
        self._charged_until = now


class Shares:
    def __init__(self, percent: float) -> None:
        self._time = Allowance(BURST_SECONDS * percent / 100, BURST_SECONDS)
        self._shares: WeakValueDictionary[Hashable, Share] = WeakValueDictionary()

    def of(self, key: Hashable) -> Share:
        return self._shares.get(key) or self._shares.setdefault(key, Share(self._time, key))
