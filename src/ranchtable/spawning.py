"""Worker processes for the server and the lab. Loky runs them, and this fits them to a command."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from typing import Final, TypeVar, cast

from loky import ProcessPoolExecutor

T = TypeVar("T")

# A `random.py` in the current folder must not replace Python's, and the process that tidies up
# after a killed parent need not complain.
_WHILE_STARTING: Final = {"PYTHONSAFEPATH": "1", "PYTHONWARNINGS": "ignore:resource_tracker"}
_starting: Final = threading.Lock()


class Spawned:
    """Processes that start with the first call, ignore Ctrl-C and end with their parent.

    When one dies, all unfinished calls raise BrokenExecutor, and the next call gets new processes.
    """

    def __init__(self, count: int, prepare: Callable[[], None] | None = None) -> None:
        self._count = count
        self._prepare = prepare
        self._executor: ProcessPoolExecutor | None = None
        self._is_closed = False
        self._lock = threading.RLock()

    def submit(self, call: Callable[[], T]) -> Future[T]:
        with self._lock:
            if self._is_closed:
                raise RuntimeError("The worker processes are closed.")
            if self._executor is not None:
                with suppress(BrokenExecutor):
                    return _submit(self._executor, call)
            with _starting, _environment_with(_WHILE_STARTING) as added:
                self._executor = ProcessPoolExecutor(
                    self._count,
                    # Unlike loky's own way to start, this finds a bot in the user's script.
                    context=multiprocessing.get_context("spawn"),
                    initializer=_settle_in,
                    initargs=(added, self._prepare),
                )
                return _submit(self._executor, call)

    def kill(self) -> None:
        with self._lock:
            if self._executor is not None:
                self._executor.shutdown(kill_workers=True)
            self._executor = None

    def close(self) -> None:
        self._is_closed = True
        self.kill()


def _submit(executor: ProcessPoolExecutor, call: Callable[[], T]) -> Future[T]:
    """A process that starts meanwhile inherits the mask, so Ctrl-C cannot hit it as it imports."""
    if sys.platform != "win32":
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return cast("Future[T]", executor.submit(call))
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def _environment_with(defaults: dict[str, str]) -> Iterator[list[str]]:
    added = [name for name in defaults if name not in os.environ]
    os.environ.update({name: defaults[name] for name in added})
    try:
        yield added
    finally:
        for name in added:
            del os.environ[name]


def _settle_in(added: list[str], prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    for name in added:
        os.environ.pop(name, None)  # Not there if loky has replaced a process that grew too big.
    os.dup2(2, 1)  # What a bot prints must not end up in the parent's output.
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if prepare:
        prepare()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
