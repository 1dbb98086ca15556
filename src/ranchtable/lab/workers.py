"""Where games are played: any executor, or our own processes, which we can watch and replace."""

import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from ranchtable.core.record import Record
from ranchtable.lab.plan import Plan, describe
from ranchtable.lab.playing import Crash, Played, Watch, play_tasks


class WorkersLost(RuntimeError):
    """No further game can be played."""


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Workers:
    """Somebody else's executor, which stays theirs to shut down."""

    def __init__(self, plan: Plan, executor: Executor, jobs: int) -> None:
        self.jobs = jobs
        self._plan = plan
        self._executor = executor

    def submit(self, tasks: range, alone: bool) -> Future[Played]:
        """`alone` is for one task that may have ended a worker, while nothing else runs."""
        try:
            return self._executor.submit(play_tasks, self._plan, tasks, Watch())
        except RuntimeError as error:  # It is broken or shut down.
            raise WorkersLost(f"The executor takes no more work: {describe(error)}") from error

    def autopsy(self, task: int, error: BaseException) -> Crash:
        """Why a task that ran alone did not come back."""
        return Crash(task, describe(error), "", self._empty_record(task).to_json())

    def close(self, unfinished: Iterable[Future[Played]]) -> None:
        for future in unfinished:
            future.cancel()

    def _empty_record(self, task: int) -> Record:
        return Record(self._plan.variants[self._plan.locate(task)[1]])


class OwnWorkers(Workers):
    _executor: ProcessPoolExecutor

    def __init__(self, plan: Plan, jobs: int, move_timeout: float) -> None:
        super().__init__(plan, _new_pool(jobs), jobs)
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
        record = self._empty_record(task)
        for line in noted.splitlines():
            record.append(*map(int, line.split()))
        cause = "The worker process died."
        if timed_out:
            cause = f"A move took longer than {self._move_timeout:g} s."
        return Crash(task, cause, timed_out + stack, record.to_json())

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
