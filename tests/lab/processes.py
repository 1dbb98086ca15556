"""The command in a process of its own, and a Dask cluster on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest


def until(holds):
    deadline = time.monotonic() + 120
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def start(*arguments, **more):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.Popen([sys.executable, *arguments], **pipes, **more)


def command(flags, **more):
    # The installed command, unlike `python -m`, does not have the current folder on its path.
    return start("-P", "-m", "ranchtable", "simulate", *flags.split(), **more)


@contextmanager
def endless_run(flags):
    """It has saved 20 games."""
    if sys.platform == "win32":
        pytest.skip("needs process groups")
    outputs = "--json --save games --csv games.csv --report report.html"
    with command(
        f"trail-junior --bots random,random --games 1000000 {outputs} {flags}",
        start_new_session=True,
        # A shell's background job inherits that Ctrl-C is ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            until(lambda: len(list(Path().glob("games/*.json"))) >= 20)
            yield process
        finally:
            process.kill()


class LocalDask:
    """A scheduler and its workers, started as `dask` starts them, in a folder of their own."""

    def __init__(self, folder):
        self.folder = folder
        self.address = None
        self.scheduler = None
        self.workers = []
        self._started = []

    def repair(self, workers):
        """Starts what is missing of a scheduler and so many workers."""
        if self.scheduler is None or self.scheduler.poll() is not None:
            self.kill(*self.workers)
            self.scheduler = self._start("scheduler", "--port", "0")
            self.address = self._await(self.scheduler, r"Scheduler at: +(\S+)\n")[1]
        self.add_workers(workers - len(self.workers))

    def add_workers(self, count, **variables):
        flags = [self.address, "--no-nanny", "--nthreads", "1", "--local-directory", "."]
        added = [self._start("worker", *flags, **variables) for _ in range(count)]
        for worker in added:
            self._await(worker, "Registered to")
        self.workers += added

    def kill(self, *processes):
        for process in processes:
            process.kill()
            process.wait()
        self.workers = [worker for worker in self.workers if worker not in processes]

    def close(self):
        self.kill(*self._started)

    def _start(self, role, *flags, **variables):
        # Even without a dashboard it serves some pages, by default on every address.
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        log = self.folder / f"{len(self._started)}.log"
        with log.open("w") as file:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", f"distributed.cli.dask_{role}", *flags, *local],
                cwd=self.folder,
                env=os.environ | variables,
                stdout=file,
                stderr=file,
            )
        process.log = log
        self._started.append(process)
        return process

    def _await(self, process, pattern):
        until(lambda: process.poll() is not None or re.search(pattern, process.log.read_text()))
        assert process.poll() is None, process.log.read_text()
        return re.search(pattern, process.log.read_text())
