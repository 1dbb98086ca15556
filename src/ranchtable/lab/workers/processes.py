"""Worker processes of our own, which we can watch and replace."""

import faulthandler
import os
import sys
import time
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ranchtable.lab.plan import Plan
from ranchtable.lab.playing import Crash, Played, Watch, play_tasks
from ranchtable.lab.workers.base import DIED, Workers, WorkersLost, crash_after, too_slow
from ranchtable.spawning import Spawned


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Processes(Workers):
    def __init__(self, plan: Plan, jobs: int, move_timeout: float) -> None:
        super().__init__(plan, jobs)
        self._spawned = Spawned(jobs)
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
        return self._spawned.submit(partial(play_tasks, self._plan, tasks, watch))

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
        self._spawned.close()
        self._scratch.close()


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
