import sqlite3
from contextlib import closing

import pytest

from tests.faults.killing import Run
from tests.support.waiting import awaited

pytestmark = pytest.mark.slow


def survived(db, kills, postgresql=None):
    run = Run(db, kills, ["abilene", "trail-cowboy", "ranch-boss"], 3, postgresql)
    awaited(run.play())
    run.check()
    assert run.counts["kills"] == kills
    assert run.counts["acknowledged answers"] > 100
    return run


def test_no_acknowledged_answer_is_lost_or_doubled_when_the_server_is_killed(db):
    run = survived(db, kills=3)
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("DELETE FROM entries WHERE rowid = (SELECT max(rowid) FROM entries)")
    with pytest.raises(AssertionError, match="is lost"):
        run.check()


def test_nor_when_two_servers_are_killed_in_turn_and_postgresql_crashes(shared_db, postgresql):
    run = survived(shared_db, 3, postgresql)
    assert run.counts["database restarts"] == 1
    assert run.counts["refusals without a database"] > 0
