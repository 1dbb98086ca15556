"""Worker processes, and how they share their time."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from contextlib import closing
from functools import partial
from multiprocessing import resource_tracker

import pytest

from ranchtable.bots.search.budget import Budget
from ranchtable.tables.advice.pool import DUE_MS, SHORT_MS, Pool, share_of_time
from ranchtable.tables.advice.thinking import Thinking, WorkFailed
from ranchtable.tables.live.bots import TurnBudget
from tests.lab.processes import until
from tests.support.playing import ROOT
from tests.support.waiting import awaited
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


@pytest.mark.parametrize(("bots", "first", "whole"), [(1, 700, 2800), (3, 500, 2000)])
def test_a_turn_has_one_budget_however_many_decisions_it_takes(bots, first, whole):
    turn = TurnBudget(HARD, bots)
    times = [turn.take(choices=20).milliseconds for _ in range(20)]
    assert times[0] == first
    assert times == sorted(times, reverse=True)
    assert 0.95 * whole < sum(times) <= whole


def test_few_choices_get_less_time_and_a_budget_in_playouts_is_left_alone():
    assert TurnBudget(HARD).take(choices=2).milliseconds == 350
    assert TurnBudget(Budget(iterations=30), 3).take(choices=2) == Budget(iterations=30)


def advise(pool, work):
    return awaited(Thinking(pool, pool).advise(work, HARD))


def busy_workers(folder, count):
    until(lambda: len(list(folder.glob("*.pid"))) == count)
    return {int(file.stem) for file in folder.glob("*.pid")}


@pytest.mark.slow
def test_a_worker_answers_survives_errors_and_is_replaced_when_it_dies(tmp_path):
    with closing(Pool(1, urgent=True)) as pool:
        first, budget = advise(pool, errands.report)
        assert first != os.getpid()
        assert 0 < budget.milliseconds <= SHORT_MS
        with pytest.raises(WorkFailed, match=r"(?s)errands\.py.*ZeroDivisionError"):
            advise(pool, errands.fail)
        with pytest.raises(WorkFailed, match="SystemExit"):
            advise(pool, errands.leave)
        with pytest.raises(WorkFailed, match="Could not pickle"):
            advise(pool, partial(print, threading.Lock()))
        assert advise(pool, errands.report)[0] == first

        dying = pool.submit(partial(errands.die_once, tmp_path / "died"), Budget(iterations=3))
        unwanted = pool.submit(partial(errands.die_once, tmp_path / "ran"), HARD)
        assert unwanted.cancel()
        second, budget = dying.result(60)
        assert (second != first, budget) == (True, Budget(iterations=3))
        assert advise(pool, errands.report)[0] == second
    with pytest.raises(ProcessLookupError):
        os.kill(second, signal.SIGCONT)
    with pytest.raises(WorkFailed):
        advise(pool, errands.report)


@pytest.mark.slow
def test_a_worker_that_is_killed_costs_neither_its_own_call_nor_the_others(tmp_path):
    with closing(Pool(2)) as pool:
        calls = [pool.submit(partial(errands.wait_for, tmp_path / "go"), HARD) for _ in range(2)]
        killed, spared = busy_workers(tmp_path, 2)
        os.kill(killed, signal.SIGKILL)
        (new,) = busy_workers(tmp_path, 3) - {killed, spared}
        (tmp_path / "go").touch()
        assert {call.result(60) for call in calls} == {spared, new}


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:A worker was restarted")
def test_a_worker_that_has_grown_too_big_hands_over_to_a_new_one(monkeypatch, caplog):
    monkeypatch.setenv("LOKY_MAX_MEMORY_LEAK_SIZE", "10000000")
    with closing(Pool(1)) as pool:
        first, _ = advise(pool, errands.report)
        advise(pool, errands.hoard)
        assert advise(pool, errands.report)[0] != first
    assert not caplog.records


@pytest.mark.slow
@pytest.mark.oldest
def test_a_worker_that_hangs_is_replaced_and_the_next_call_is_answered(monkeypatch):
    with closing(Pool(1)) as pool:
        hung, _ = advise(pool, errands.report)
        os.kill(hung, signal.SIGSTOP)
        with monkeypatch.context() as patch:
            patch.setattr("ranchtable.tables.advice.pool.HUNG_SECONDS", 0.1)
            with pytest.raises(WorkFailed, match="No worker"):
                advise(pool, partial(print, bytes(10**6)))  # More than its pipe holds.
        assert advise(pool, errands.report)[0] != hung
        with pytest.raises(ProcessLookupError):
            os.kill(hung, signal.SIGCONT)


@pytest.mark.slow
def test_budgets_shrink_with_the_line_and_closing_ends_all_calls(tmp_path, monkeypatch):
    monkeypatch.setattr("ranchtable.tables.advice.pool.DUE_MS", 10**9)
    monkeypatch.setattr("ranchtable.tables.advice.pool.SHORT_MS", 10**9)
    with closing(Pool(1, urgent=True)) as pool:
        pool.submit(partial(errands.wait_for, tmp_path / "go"), HARD)
        calls = [pool.submit(errands.report, Budget(milliseconds=10**9)) for _ in range(5)]
        calls.pop().cancel()
        (tmp_path / "go").touch()
        assert [round(10**9 / call.result(60)[1].milliseconds) for call in calls] == [4, 3, 2, 1]

        (tmp_path / "stuck").mkdir()
        stuck = partial(errands.wait_for, tmp_path / "stuck" / "never")
        running, waiting = pool.submit(stuck, HARD), pool.submit(stuck, HARD)
        busy_workers(tmp_path / "stuck", 1)
    assert isinstance(running.exception(60), RuntimeError)
    assert waiting.cancelled()


@pytest.mark.slow
def test_a_worker_gives_way_to_the_server_and_takes_no_ctrl_c(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "signal.py").write_text("raise ImportError('This is not the one of Python.')")
    with closing(Pool(1, niceness=3)) as pool:
        pid, _ = advise(pool, errands.report)
        os.kill(pid, signal.SIGINT)
        assert advise(pool, errands.niceness) == min(os.nice(0) + 3, 19)
        assert advise(pool, errands.report)[0] == pid


@pytest.mark.parametrize("python", ["/bin/false", "/no/such/python"])
def test_calls_fail_and_do_not_wait_when_no_worker_starts(python, request):
    resource_tracker.ensure_running()  # Later tests need it, so it gets the real Python.
    request.addfinalizer(partial(multiprocessing.set_executable, sys.executable))
    multiprocessing.set_executable(python)
    with closing(Pool(2)) as pool:
        for _ in range(2):
            with pytest.raises(WorkFailed, match="No worker"):
                advise(pool, errands.report)


@pytest.mark.slow
def test_a_busy_worker_ends_quietly_when_its_parent_is_killed():
    script = (
        "from ranchtable.tables.advice.pool import Pool; from tests.tables import errands;"
        "Pool(1).submit(errands.kill_the_parent, None).result()"
    )
    # The worker shares the pipe for errors, so this returns only when it has ended too.
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, stderr=subprocess.PIPE, timeout=60
    )
    assert (run.returncode, run.stderr) == (-signal.SIGKILL, b"")
