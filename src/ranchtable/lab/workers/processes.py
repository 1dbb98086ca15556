"""Worker processes of our own, which we can watch and replace."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from ranchtable.lab.plan import Plan
from ranchtable.lab.playing import Crash, Played, Watch, play_tasks
from ranchtable.lab.workers.base import DIED, Workers, WorkersLost, crash_after, too_slow


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Processes(Workers):
    def __init__(self, plan: Plan, jobs: int, move_timeout: float) -> None:
        super().__init__(plan, jobs)
        self._executor = _new_pool(jobs)
        self._move_timeout = move_timeout
        self._scratch = ExitStack()

    @cached_property
    def _journal(self) -> Path:
        folder = TemporaryDirectory(prefix="ranchtable-", ignore_cleanup_errors=True)
        return Path(self._scratch.enter_context(folder)) / "journal"

    def submit(self, tasks: range, alone: bool) -> Future[Played]:
        if alone:
            self._journal.unlink(missing_ok=True)
        watch = _Watchdog(self._move_timeout, self._journal if alone else None)
        with _ctrl_c_held_back():
            try:
                return self._executor.submit(play_tasks, self._plan, tasks, watch)
            except BrokenExecutor:
                self._end_pool()
                self._executor = _new_pool(self.jobs)
        return self.submit(tasks, alone)

    def autopsy(self, task: int, error: BaseException) -> Crash:
        if not self._journal.exists():
            raise WorkersLost(
                "The worker processes do not start. A script must call the lab under"
                ' `if __name__ == "__main__":`.'
            ) from error
        noted, timed_out, stack = self._journal.read_text(errors="replace").partition("Timeout")
        actions = (map(int, line.split()) for line in noted.splitlines())
        cause = too_slow(self._move_timeout) if timed_out else DIED
        return crash_after(self._plan, task, actions, cause, timed_out + stack)

    def close(self, unfinished: Iterable[Future[Played]]) -> None:
        self._end_pool()
        self._scratch.close()

    def _end_pool(self) -> None:
        # Before Python 3.14 a pool has no public way to end a worker in the middle of a task.
        for process in list((self._executor._processes or {}).values()):
            process.kill()
        self._executor.shutdown()


def _new_pool(jobs: int) -> ProcessPoolExecutor:
    # Spawning works alike on every system, and is safe beside the caller's threads.
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _settle_in)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that starts meanwhile inherits this, so Ctrl-C cannot hit it while it imports."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    os.dup2(2, 1)  # What a bot prints must not end up in the JSON.
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


class _Watchdog(Watch):
    """Ends its process when a move hangs, even in C code. A journal outlives the process."""

    def __init__(self, timeout: float, journal: Path | None) -> None:
        self._timeout = timeout
        self._slack = timeout / 20  # Winding up starts a thread, which is too slow for each move.
        self._journal = journal

    def begin(self) -> None:
        self._file = (self._journal or Path(os.devnull)).open("wb", buffering=0)
        self._wind_up()

    def saw(self, actor: int, action: int) -> None:
        if self._journal:
            self._file.write(b"%d %d\n" % (actor, action))
        if time.monotonic() > self._due:
            self._wind_up()

    def end(self) -> None:
        faulthandler.cancel_dump_traceback_later()
        self._file.close()

    def _wind_up(self) -> None:
        self._due = time.monotonic() + self._slack
        faulthandler.dump_traceback_later(self._timeout + self._slack, exit=True, file=self._file)
