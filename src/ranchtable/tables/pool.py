"""Processes to think in. Compiled code holds the GIL, so a thread would freeze every table.

An executor would not do: it breaks as a whole when one process dies, and it cannot fit a call's
time to the queue at the moment when the call starts.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, Final, TypeVar

from ranchtable.bots.search.budget import Budget

T = TypeVar("T")

# An urgent call is answered this long after it was made, which leaves time to store and show it.
DUE_MS: Final = 800
# The last free process takes no more than this, so that whoever comes next hardly waits.
SHORT_MS: Final = 120
LEAST_MS: Final = 5
HUNG_SECONDS: Final = 30
TRIES: Final = 2

logger = logging.getLogger(__name__)


class WorkFailed(Exception):
    """The call raised an error, or no process lived to answer it."""


def share_of_time(wanted_ms: int, waited_ms: float, waiting: int, free: int) -> int:
    """What an urgent call gets, with so many calls behind it and so many other processes free."""
    left = DUE_MS - waited_ms
    fair = left if free > waiting else min(SHORT_MS, left / (1 + waiting))
    return min(wanted_ms, max(int(fair), LEAST_MS))


@dataclass
class _Call:
    work: Callable[[Budget], Any]
    budget: Budget
    future: Future[Any] = field(default_factory=Future)
    made_at: float = field(default_factory=monotonic)
    tries: int = 0


class _Process:
    def __init__(self, niceness: int) -> None:
        # In a group of its own, Ctrl-C does not reach it.
        apart: dict[str, Any] = {"process_group": 0}
        if sys.platform == "win32":
            apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        self.popen = subprocess.Popen(
            [sys.executable, "-P", "-m", "ranchtable.tables.worker", str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            **apart,
        )

    def exchange(self, call: bytes | None) -> tuple[Any, str | None] | None:
        """The result and the error, or None if the process has died or hung."""
        assert self.popen.stdin is not None
        assert self.popen.stdout is not None
        watchdog = threading.Timer(HUNG_SECONDS, self.popen.kill)
        watchdog.start()
        try:
            if call is not None:
                pickle.dump(call, self.popen.stdin)
                self.popen.stdin.flush()
            reply: tuple[Any, str | None] = pickle.load(self.popen.stdout)
            return reply
        except (EOFError, OSError, pickle.UnpicklingError):
            return None
        finally:
            watchdog.cancel()

    def end(self) -> None:
        with suppress(OSError), self.popen:
            self.popen.kill()


class Pool:
    """First come, first served. In an `urgent` pool, budgets in milliseconds shrink under load."""

    def __init__(self, size: int, niceness: int = 0, urgent: bool = False) -> None:
        self._size = size
        self._niceness = niceness
        self._is_urgent = urgent
        self._changed = threading.Condition()
        self._queue: deque[_Call] = deque()
        self._keepers: set[threading.Thread] = set()  # A thread for each process.
        self._processes: set[_Process] = set()
        self._free = 0
        self._is_closed = False

    def warm(self, count: int | None = None) -> None:
        """Starts so many processes, or all, unless they run already. It does not wait for them."""
        with self._changed:
            while len(self._keepers) < (count or self._size) and not self._is_closed:
                keeper = threading.Thread(target=self._keep, daemon=True)
                self._keepers.add(keeper)
                keeper.start()

    def submit(self, work: Callable[[Budget], T], budget: Budget) -> Future[T]:
        """`work` is pickled. Cancelling the future drops a call that has not started."""
        call = _Call(work, budget)
        with self._changed:
            if self._is_closed:
                call.future.cancel()
            else:
                self._queue.append(call)
                self._changed.notify()
                self.warm()
        return call.future

    def pids(self) -> list[int]:
        with self._changed:
            return [process.popen.pid for process in self._processes]

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
            for process in self._processes:
                process.popen.kill()
            keepers = list(self._keepers)
        for keeper in keepers:
            keeper.join()

    def _keep(self) -> None:
        """Replaces its process when that dies. If none starts, the next call tries again."""
        try:
            while self._run_a_process():
                logger.warning("A worker process has died, and is replaced.")
        except OSError as error:
            logger.error("A worker process cannot start: %s", error)
        finally:
            with self._changed:
                self._keepers.remove(threading.current_thread())
                while self._queue and not self._keepers:
                    if _begin(call := self._queue.popleft()):
                        call.future.set_exception(WorkFailed("No worker process is running."))

    def _run_a_process(self) -> bool:
        """Returns whether another one is wanted."""
        process = _Process(self._niceness)
        try:
            with self._changed:
                if self._is_closed:
                    return False
                self._processes.add(process)
            if process.exchange(None) is None and not self._is_closed:
                raise OSError("it ended before it was ready")
            while (taken := self._take()) and self._answer(process, *taken):
                pass
            return not self._is_closed
        finally:
            with self._changed:
                self._processes.discard(process)
            process.end()

    def _take(self) -> tuple[_Call, Budget] | None:
        with self._changed:
            while True:
                self._free += 1
                self._changed.wait_for(lambda: self._queue or self._is_closed)
                self._free -= 1
                if self._is_closed:
                    return None
                if _begin(call := self._queue.popleft()):
                    return call, self._budget_for(call)

    def _budget_for(self, call: _Call) -> Budget:
        if not (self._is_urgent and call.budget.milliseconds):
            return call.budget
        waited_ms = 1000 * (monotonic() - call.made_at)
        share = share_of_time(call.budget.milliseconds, waited_ms, len(self._queue), self._free)
        return Budget(milliseconds=share)

    def _answer(self, process: _Process, call: _Call, budget: Budget) -> bool:
        """Returns whether the process still lives."""
        try:
            reply = process.exchange(pickle.dumps((call.work, budget)))
        except Exception as error:
            reply = None, f"The call or its result cannot be pickled: {error!r}"
        call.tries += 1
        # Every process may have died while it was idle, which is not the call's fault.
        may_retry = call.tries < self._size + TRIES and monotonic() < call.made_at + HUNG_SECONDS
        if reply is None and may_retry:
            with self._changed:
                self._queue.appendleft(call)
                self._changed.notify()
        elif reply is None or reply[1] is not None:
            call.future.set_exception(
                WorkFailed(reply[1] if reply else "Its process died or hung.")
            )
        else:
            call.future.set_result(reply[0])
        return reply is not None


def _begin(call: _Call) -> bool:
    """False for a call that was cancelled."""
    return call.future.running() or call.future.set_running_or_notify_cancel()
