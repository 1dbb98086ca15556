import asyncio
import threading

from ranchtable.tables.errors import Conflict, DiskFull
from ranchtable.tables.storage.committer import LARGEST_GROUP, Committer
from tests.support.waiting import awaited


class Ledger:
    """Stands in for the database. Its first transaction lasts until all writes are waiting."""

    def __init__(self, **failures):
        self.failures, self.transactions = failures, []
        self.has_begun, self.may_end = threading.Event(), threading.Event()

    def transact(self, writes):
        self.has_begun.set()
        assert self.may_end.wait(30)
        for write in writes:
            if write in self.failures:
                raise self.failures[write]
        self.transactions.append(writes)

    def commit(self, first, *others):
        async def run():
            committer = Committer(self.transact)
            commits = [committer.commit(first)]
            await asyncio.to_thread(self.has_begun.wait)
            commits += [committer.commit(write) for write in others]
            await asyncio.sleep(0)
            assert not any(commit.done() for commit in commits)
            self.may_end.set()
            outcomes = await asyncio.gather(*commits, return_exceptions=True)
            committer.close()
            return [outcome and type(outcome) for outcome in outcomes]

        return awaited(run())


def test_writes_that_come_during_a_transaction_share_the_next():
    ledger, writes = Ledger(), list(range(LARGEST_GROUP + 3))
    assert ledger.commit(*writes) == [None] * len(writes)
    assert ledger.transactions == [writes[:1], writes[1:-2], writes[-2:]]


def test_a_conflict_fails_its_own_write_alone():
    ledger = Ledger(d=Conflict())
    assert ledger.commit(*"abcdef") == [None, None, None, Conflict, None, None]
    assert [write for writes in ledger.transactions for write in writes] == list("abcef")


def test_any_other_failure_is_told_to_the_whole_group():
    ledger = Ledger(c=DiskFull("full"))
    assert ledger.commit(*"abcd") == [None, DiskFull, DiskFull, DiskFull]
    assert ledger.transactions == [["a"]]
