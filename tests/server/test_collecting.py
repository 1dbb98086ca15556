import gc
import weakref

import pytest

from ranchtable.server import collecting
from ranchtable.server.outbox import Outbox
from tests.support.serving import SICK, serving
from tests.support.waiting import eventually


class Process:
    def __init__(self, busy_until):
        self.now, self.busy_until = 0, busy_until

    def sleep(self, seconds):
        self.now += seconds

    def getallocatedblocks(self):
        return 10**6 + (collecting.FEW_BLOCKS if self.now < self.busy_until else 0)


@pytest.mark.parametrize(("busy_until", "rested"), [(0, 60), (3601, 3660), (10**6, 86_400)])
def test_a_full_collection_waits_until_it_is_short_but_not_for_ever(
    monkeypatch, busy_until, rested
):
    monkeypatch.setattr(collecting, "time", process := Process(busy_until))
    monkeypatch.setattr(collecting, "sys", process)
    collecting.rest(frozen_blocks=10**6)
    assert process.now == rested


def all_that_is_large(site, table):
    (outbox,) = [each for each in site.server.server_state.connections if type(each) is Outbox]
    table = site.lobby._tables[table]
    return [weakref.ref(each) for each in (outbox, outbox.conn, table, table.audience, table.match)]


@pytest.mark.parametrize("says_goodbye", [True, False])
def test_a_socket_and_its_table_are_freed_without_the_collector(db, says_goodbye):
    gc.disable()
    try:
        with serving(db, idle_seconds=0.1) as site:
            access = site.new_table("abilene", [None, "heuristic"])
            with site.sit(access, 0) as anna:
                assert anna.answer(0, "roll")["type"] == "refused"
                anna.catch_up(1)
                assert anna.answer(0, SICK[0])["type"] == "stored"
                assert anna.hint(0)["type"] == "hint"
                parts = all_that_is_large(site, access["table"])
                if not says_goodbye:
                    anna.socket.close_socket()
            eventually(lambda: [part() for part in parts if part()] == [])
    finally:
        gc.enable()
