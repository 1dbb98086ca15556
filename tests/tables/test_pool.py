"""Worker processes, and how they share their time."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from ranchtable.bots.search.budget import Budget
from ranchtable.tables.crew import paced
from ranchtable.tables.pool import DUE_MS, SHORT_MS, Pool, WorkFailed, share_of_time
from tests.support.playing import ROOT
from tests.tables import errands

HARD = Budget(milliseconds=700)


def test_a_call_gets_its_whole_time_while_another_process_stays_free():
    assert share_of_time(700, waited_ms=1, waiting=0, free=1) == 700
    assert share_of_time(700, waited_ms=1, waiting=0, free=0) == SHORT_MS
    assert share_of_time(30, waited_ms=1, waiting=0, free=0) == 30
    assert share_of_time(700, waited_ms=500, waiting=0, free=2) == DUE_MS - 500


@pytest.mark.parametrize("calls", [1, 5, 20, 100])
def test_a_crowd_at_the_last_process_is_served_before_it_is_due(calls):
    clock = 0
    for waiting in reversed(range(calls)):
        clock += share_of_time(700, clock, waiting, free=0)
    assert clock <= DUE_MS


def test_a_run_of_decisions_gets_less_and_less_time():
    times = [paced(HARD, earlier, choices=20).milliseconds for earlier in range(9)]
    assert times == [700, 350, 233, 175, 140, 116, 100, 100, 100]
    assert paced(HARD, 0, choices=2).milliseconds == 350
    assert paced(Budget(iterations=30), 5, choices=2) == Budget(iterations=30)


@pytest.mark.slow
def test_a_worker_answers_survives_errors_and_is_replaced_when_it_dies(tmp_path):
    with closing(Pool(1, urgent=True)) as pool:
        first, budget = pool.submit(errands.report, HARD).result(30)
        assert [first] == pool.pids() != [os.getpid()]
        assert 0 < budget.milliseconds <= SHORT_MS
        with pytest.raises(WorkFailed, match="ZeroDivisionError"):
            pool.submit(errands.fail, HARD).result(30)
        with pytest.raises(WorkFailed, match="cannot be pickled"):
            pool.submit(lambda budget: 0, HARD).result(30)
        assert pool.pids() == [first]

        dying = pool.submit(partial(errands.die_once, tmp_path / "died"), Budget(iterations=3))
        unwanted = pool.submit(partial(errands.die_once, tmp_path / "ran"), HARD)
        assert unwanted.cancel()
        second, budget = dying.result(30)
        assert (second != first, budget) == (True, Budget(iterations=3))
        assert pool.submit(errands.report, HARD).result(30)[0] == second
    with pytest.raises(ProcessLookupError):
        os.kill(second, signal.SIGCONT)
    assert pool.submit(errands.report, HARD).cancelled()


@pytest.mark.parametrize("python", ["/bin/false", "/no/such/python"])
def test_calls_fail_and_do_not_wait_when_no_worker_starts(monkeypatch, python):
    monkeypatch.setattr("sys.executable", python)
    with closing(Pool(2)) as pool:
        for _ in range(2):
            with pytest.raises(WorkFailed, match="No worker"):
                pool.submit(errands.report, HARD).result(30)


@pytest.mark.slow
def test_a_busy_worker_ends_quietly_when_its_parent_is_killed():
    script = (
        "from ranchtable.tables.pool import Pool; from tests.tables import errands;"
        "Pool(1).submit(errands.kill_the_parent, None).result()"
    )
    # The worker shares the pipe for errors, so this returns only when it has ended too.
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, stderr=subprocess.PIPE, timeout=30
    )
    assert (run.returncode, run.stderr) == (-signal.SIGKILL, b"")
