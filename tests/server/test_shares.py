"""What one visitor can take of the server's time, memory and disk."""

import json
import socket
from contextlib import closing, contextmanager

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

import ranchtable
from ranchtable.server import limits, outbox, running, shares
from ranchtable.server.outbox import Outbox
from tests.support.playing import played
from tests.support.serving import NO_PACE_LIMIT, SICK, seats_for, serving
from tests.support.waiting import awaited, eventually

LOOK = {"type": "look", "seat": None}


@pytest.fixture
def stopped_clocks(monkeypatch):
    """No share fills up again, and only bytes count as work."""
    monkeypatch.setattr(limits, "monotonic", lambda: 0.0)
    monkeypatch.setattr(shares, "process_time", lambda: 0.0)


@pytest.fixture(scope="module")
def record():
    return played(ranchtable.load("abilene", herds_to_end=2))


def test_a_socket_that_has_used_its_share_waits_and_others_play_on(
    db, record, stopped_clocks, monkeypatch
):
    monkeypatch.setattr(shares, "BYTES_A_SECOND", 1)
    with serving(db, limits=NO_PACE_LIMIT | {"work_percent": 10**7}) as site:
        share = limits.BURST_SECONDS * 10**7 / 100 / 3  # In seconds, and so in bytes.
        other = site.new_table("abilene", [None, None])
        with (
            site.sit(site.spectator(site.upload(record)), compression=None) as pest,
            site.sit(other, 0) as anna,
        ):
            for _ in range(990):
                pest.send(**LOOK)
            while sum(map(len, pest.received)) <= share:
                pest.until("position")
            assert anna.answer(0, SICK[0])["type"] == "stored"
            with pytest.raises(TimeoutError):
                pest.socket.recv(timeout=0)
            assert len(pest.received) < 99
            pest.socket.close_timeout = 0  # Its goodbye would wait in line too.


def test_processor_time_is_charged_while_work_is_under_way_and_waited_off(monkeypatch):
    clock, waits = {"now": 0.0, "cpu": 0.0}, []

    async def sleep(seconds):
        waits.append(seconds)
        clock["now"] += seconds

    async def work(visitor, seconds):
        await half.of(visitor).wait()
        with half.of(visitor):
            clock["cpu"] += seconds

    async def main():
        await work("pest", 7.5)
        clock["cpu"] += 100  # Other people's.
        await work("Anna", 0.01)
        assert waits == []
        await work("pest", 0)

    monkeypatch.setattr(limits, "monotonic", lambda: clock["now"])
    monkeypatch.setattr(shares, "process_time", lambda: clock["cpu"])
    monkeypatch.setattr(shares.asyncio, "sleep", sleep)
    half = shares.Shares(50)
    awaited(main())
    assert sum(waits) == 5  # Half of ten seconds is there at once. 2.5 more take five to earn.


@contextmanager
def deaf_socket(site, access, *messages):
    """It says hello and these messages, and reads nothing."""
    address = parse_uri(f"ws{site.url[4:]}/api/v1/tables/{access['table']}/socket")
    with closing(socket.socket()) as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        line.connect((address.host, address.port))
        client = ClientProtocol(address)
        client.send_request(client.connect())
        line.sendall(b"".join(client.data_to_send()))
        client.receive_data(line.recv(2048))
        for message in ({"type": "hello", "tokens": [access["host_token"]]}, *messages):
            client.send_text(json.dumps(message).encode())
        line.sendall(b"".join(client.data_to_send()))
        yield


def outboxes(site):
    return [each for each in site.server.server_state.connections.copy() if type(each) is Outbox]


def test_a_socket_that_stops_reading_is_closed_whatever_waits_for_it(db, record, monkeypatch):
    monkeypatch.setattr(running, "PING_SECONDS", 0.3)
    with serving(db) as site, deaf_socket(site, site.upload(record), *[LOOK] * 900):
        eventually(lambda: site.server.server_state.connections == set())


def test_no_more_is_asked_of_a_slow_reader_and_one_who_is_far_behind_is_let_go(
    db, record, monkeypatch
):
    monkeypatch.setattr(outbox, "MOST_BEHIND", 2 * outbox.CONGESTED)
    monkeypatch.setattr(outbox, "LINGER_SECONDS", 0.1)
    with serving(db, limits=NO_PACE_LIMIT | {"chat_per_minute": 10**6}) as site:
        access = site.upload(record)
        with deaf_socket(site, access, *[LOOK] * 900):
            (box,) = outboxes(site)
            eventually(lambda: not box.writable.is_set())
            with site.sit(access, 0) as anna:
                assert not box.is_closed
                for _ in range(1000):
                    anna.send(type="say", speaker=0, text="\N{HORSE}" * 500)
                    anna.until("note")
                    if box.is_closed:
                        break
                eventually(lambda: box not in outboxes(site))


def test_an_address_that_has_stored_its_share_is_refused_and_loses_nothing(
    db, record, stopped_clocks
):
    def upload(address):
        headers = {"X-Forwarded-For": address}
        return site.call("POST", "/records", content=record.to_json(), headers=headers)

    with serving(db, limits=NO_PACE_LIMIT | {"stored_mb_per_day": 1}) as site:
        begun = site.new_table("abilene", [None, None])
        stored = 0
        while (reply := upload("127.0.0.1")).is_success:
            stored += 1
            assert stored < 500
        assert (reply.status_code, "more than 1 MB" in reply.json()["text"]) == (429, True)
        new = {"mode": "abilene", "seats": seats_for([None, None])}
        assert site.call("POST", "/tables", json=new).status_code == 429
        with site.sit(begun, 0) as anna:
            assert anna.answer(0, SICK[0])["type"] == "stored"
        assert upload("203.0.113.1").is_success
    assert 0.5e6 < db.stat().st_size < 1.5e6
