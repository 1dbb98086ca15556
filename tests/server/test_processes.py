"""Two servers on one PostgreSQL. Each has its own memory, event loop and connections."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

import ranchtable
from ranchtable.tables.storage.database import Database
from tests.support.advising import HeldThinking
from tests.support.playing import played
from tests.support.postgresql import execute
from tests.support.serving import GUEST, SICK, serving
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def sites(shared_db):
    with serving(shared_db) as west, serving(shared_db) as east:
        yield west, east


@pytest.fixture
def unheard(monkeypatch):
    """No notice arrives, as in the moment before one does."""
    monkeypatch.setattr("ranchtable.tables.storage.postgresql.PostgreSQL.notify", Database.notify)


def until_company(client, **wanted):
    while not wanted.items() <= client.until("company").items():
        pass


@pytest.mark.oldest
def test_moves_chat_and_presence_reach_the_other_server(sites):
    west, east = sites
    access = west.new_table("abilene", [None] * 3)
    with west.sit(access, 0) as anna:
        with east.sit(access, 1) as ben, east.sit(access):
            for client in (anna, ben):
                until_company(client, present=[0, 1], spectators=1)
            anna.answer(0, SICK[0])
            assert ben.until("position")["view"]["answered"] == [0]
            ben.send(type="say", speaker=1, text="Grüß dich 🐎")
            assert anna.until("note")["note"]["text"] == "Grüß dich 🐎"
            assert not any(SICK[0] in message for message in ben.received)
        until_company(anna, present=[0], spectators=0)
        assert east.call("DELETE", f"/tables/{access['table']}", west.owner_token).is_success
        with pytest.raises(ConnectionClosed):
            anna.until("position")


def test_the_players_of_a_server_that_falls_silent_stop_being_present(shared_db, monkeypatch):
    monkeypatch.setattr("ranchtable.tables.live.peers.BEAT_SECONDS", 0.2)
    with serving(shared_db) as west:
        access = west.new_table("abilene", [None] * 3)
        with west.sit(access, 0), serving(shared_db) as east, east.sit(access, 1) as ben:
            until_company(ben, present=[0, 1])
            monkeypatch.setattr(west.lobby.store, "notify", lambda notices: None)
            until_company(ben, present=[1])


def test_simultaneous_choices_and_a_resend_each_land_once(sites, unheard):
    west, east = sites
    access = west.new_table("abilene", [None] * 3)
    with west.sit(access, 0) as anna, east.sit(access, 0) as tab, east.sit(access, 1) as ben:
        with ThreadPoolExecutor() as threads:
            answers = [(anna, 0), (tab, 0), (ben, 1)]
            replies = list(threads.map(lambda a: a[0].answer(a[1], SICK[a[1]])["type"], answers))
        assert sorted(replies[:2]) == ["refused", "stored"]
        assert replies[2] == "stored"
    journal = west.lobby.store.journal(access["table"])
    assert sorted(entry.action for entry in journal.values()) == SICK[:2]


def test_a_device_whose_seat_has_moved_on_another_server_can_neither_act_nor_see(sites, unheard):
    west, east = sites
    access = west.new_table("abilene", [None] * 3)
    old_token = access["seat_tokens"]["0"]
    with west.sit(access, 0) as old_device:
        link = east.seat(access, 0, "reissue", access["host_token"]).json()["link_token"]
        with east.sit(east.seat(access, 0, "move", link).json(), 0) as new_device:
            new_device.answer(0, SICK[0])
        with pytest.raises(ConnectionClosed):
            old_device.answer(0, "sick A56 A63 A66")
        assert not any(SICK[0] in message for message in old_device.received[3:])
    assert west.seat(access, 0, "link", old_token).status_code == 403
    assert [e.action for e in west.lobby.store.journal(access["table"]).values()] == SICK[:1]


def test_a_seat_is_taken_once_and_a_rematch_is_made_once(sites):
    west, east = sites
    access = west.new_table("abilene", [None, GUEST])
    ended = west.upload(played(ranchtable.load("trail-junior")))

    def take(site):
        return site.seat(access, 1, "take", access["invite_token"], json={"name": "Ben"})

    def rematch(site):
        return site.call("POST", f"/tables/{ended['table']}/rematch", ended["host_token"])

    with ThreadPoolExecutor() as threads:
        assert sorted(reply.status_code for reply in threads.map(take, sites)) == [201, 409]
        assert len({reply.json()["table"] for reply in threads.map(rematch, sites)}) == 1
    assert len(east.lookup(west.owner_token)["tables"]) == 3


def test_one_server_thinks_for_a_bot_and_another_takes_over_if_it_hangs(shared_db, monkeypatch):
    monkeypatch.setattr("ranchtable.tables.live.bots.STAND_BY_SECONDS", 600)
    minds = HeldThinking(), HeldThinking()
    with (
        serving(shared_db, thinking=minds[0]) as west,
        serving(shared_db, thinking=minds[1]) as east,
    ):
        access = west.new_table("abilene", [None, None, None])
        with west.sit(access, 0) as anna, east.sit(access, 1) as ben:
            west.seat(access, 2, "stand-in?bot=hard", access["host_token"], "PUT")
            minds[0].next()
            anna.answer(0, SICK[0])
            ben.catch_up(1)
            assert minds[1].questions.empty()

            monkeypatch.setattr("ranchtable.tables.live.bots.STAND_BY_SECONDS", 0.05)
            west.seat(access, 2, "stand-in?bot=medium", access["host_token"], "PUT")
            hanging = minds[0].next()
            chosen = minds[1].next().answer(SICK[2])
            anna.catch_up(2)
            hanging.answer()
            assert ben.answer(1, SICK[1])["type"] == "stored"
        journal = west.lobby.store.journal(access["table"]).values()
        assert [entry.action for entry in journal if entry.actor == 2] == [chosen]


def test_two_servers_that_both_play_the_bots_make_one_game(sites):
    access = sites[0].new_table("trail-cowboy", ["heuristic"] * 4)

    def watch(site):
        with site.sit(access) as watcher:
            while not watcher.position["view"]["over"]:
                watcher.until("position")
        messages = map(json.loads, watcher.received)
        versions = [message["version"] for message in messages if message["type"] == "position"]
        assert versions == sorted(set(versions))
        return watcher.position["view"], versions[-1]

    with ThreadPoolExecutor() as threads:
        (view, version), other = threads.map(watch, sites)
    assert (view, version) == other
    record = ranchtable.Record.from_json(sites[1].get(access, "record").text)
    assert (record.replay().view(None), len(record.actions)) == (view, version)


def test_a_lost_database_refuses_clearly_and_play_goes_on_when_it_is_back(sites, postgresql):
    west, east = sites
    access = west.new_table("abilene", [None] * 3)
    with west.sit(access, 0) as anna, east.sit(access, 1) as ben:
        with postgresql.away():
            assert anna.answer(0, SICK[0])["text"].startswith(
                "The server cannot reach its database"
            )
            reply = east.call("POST", "/tables/lookup", json={"tokens": [access["host_token"]]})
            assert (reply.status_code, reply.json()["reason"]["key"]) == (
                503,
                "refused-no-database",
            )
        assert anna.answer(0, SICK[0])["type"] == "stored"
        assert ben.until("position")["view"]["answered"] == [0]


def test_a_server_catches_up_with_what_it_missed_while_it_did_not_listen(sites, shared_db, unheard):
    west, east = sites
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"

    def both_listen():
        with west.lobby.store.database.reading() as db:
            return db.scalar(text(f"SELECT count(*) {listeners}")) == 2

    eventually(both_listen)
    access = west.new_table("abilene", [None] * 3)
    with west.sit(access, 0) as anna, east.sit(access, 1) as ben:
        anna.answer(0, SICK[0])
        execute(shared_db, f"SELECT pg_terminate_backend(pid) {listeners}")
        assert ben.until("position")["view"]["answered"] == [0]


def test_an_id_that_postgresql_cannot_hold_is_no_table(sites):
    for method, path in (("GET", "/tables/a%00b/replay"), ("DELETE", "/tables/a%00b")):
        assert sites[0].call(method, path, sites[0].owner_token).status_code == 404
