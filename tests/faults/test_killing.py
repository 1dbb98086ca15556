import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.faults.killing import Run


@pytest.mark.slow
def test_no_acknowledged_answer_is_lost_or_doubled_when_the_server_is_killed(db):
    run = Run(db, kills=4, modes=["abilene", "trail-cowboy", "ranch-boss"], at_once=3)
    with ThreadPoolExecutor(1) as thread:  # Playwright may be holding this thread's event loop.
        thread.submit(asyncio.run, run.play()).result()
    run.check()
    assert run.counts["kills"] == 4
    assert run.counts["acknowledged answers"] > 100

    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute("DELETE FROM entries WHERE rowid = (SELECT max(rowid) FROM entries)")
    with pytest.raises(AssertionError, match="is lost"):
        run.check()
