"""Guests, personal links, lost links, bots that stand in, and the rematch."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

import ranchtable
from tests.support.playing import played
from tests.support.serving import GUEST, SICK, seats_for, serving


@pytest.fixture
def host(site):
    return site.new_table("abilene", [None, GUEST, "heuristic"])


@pytest.fixture
def guest(site, host):
    return take(site, host, 1).raise_for_status().json()


def take(site, host, seat, name="Emil"):
    return site.seat(host, seat, "take", host["invite_token"], json={"name": name})


def key(reply):
    return reply.status_code, reply.json()["reason"]["key"]


def announced(site, access):
    with site.sit(access) as watcher:
        return [(note["kind"], note["name"]) for note in watcher.welcome["notes"]]


def opens(site, access, token):
    with site.socket(access["table"]) as socket:
        socket.send(json.dumps({"type": "hello", "tokens": [token]}))
        return json.loads(socket.recv(timeout=20))["type"] == "welcome"


def test_a_guest_gives_a_name_and_plays_a_seat_that_the_host_never_held(site, host):
    assert list(host["seat_tokens"]) == ["0"]
    with site.sit(host, 0) as anna:
        guest = take(site, host, 1).json()
        assert anna.until("note")["note"]["kind"] == "joined"
        assert anna.until("company")["seats"][1]["name"] == "Emil"
    assert (guest["host_token"], list(guest["seat_tokens"])) == (None, ["1"])
    with site.sit(guest, 1) as emil:
        assert emil.answer(1, SICK[1])["type"] == "stored"


def test_only_an_open_seat_can_be_taken_and_only_with_the_invitation(site, host):
    other = site.new_table("abilene", [None, GUEST])
    for token in (None, host["table"], host["host_token"], other["invite_token"]):
        reply = site.seat(host, 1, "take", token, json={"name": "Emil"})
        assert key(reply) == (403, "refused-bad-link")
    assert key(take(site, host, 0)) == (409, "refused-seat-taken")
    assert key(take(site, host, 2)) == (400, "refused-bots-seat")
    assert key(take(site, host, -1)) == key(take(site, host, 3)) == (400, "refused-no-such-seat")
    assert key(take(site, host, 1, "E" * 25)) == (400, "refused-name-too-long")
    assert announced(site, host) == []


def test_of_guests_who_reach_for_one_seat_at_once_one_gets_it(site, host):
    with ThreadPoolExecutor(6) as pool:
        replies = pool.map(lambda number: take(site, host, 1, f"Guest {number}"), range(6))
    assert sorted(reply.status_code for reply in replies) == [201, *[409] * 5]


def test_a_personal_link_moves_the_seat_and_can_move_it_back(site, host, guest):
    old = guest["seat_tokens"]["1"]
    for token in (host["host_token"], host["seat_tokens"]["0"], site.owner_token):
        assert key(site.seat(host, 1, "link", token)) == (403, "refused-not-your-seat")
    link = site.seat(host, 1, "link", old).json()["link_token"]
    assert not opens(site, host, link)  # Else it could look at the seat unannounced.
    assert key(site.seat(host, 0, "move", link)) == (403, "refused-bad-link")

    with site.sit(guest, 1) as first_device:
        second = site.seat(host, 1, "move", link).json()["seat_tokens"]["1"]
        with pytest.raises(ConnectionClosed):
            first_device.answer(1, SICK[1])
    assert (opens(site, host, old), opens(site, host, second)) == (False, True)

    third = site.seat(host, 1, "move", link).json()["seat_tokens"]["1"]
    assert (opens(site, host, second), opens(site, host, third)) == (False, True)
    assert announced(site, host) == [("joined", "Emil"), ("moved", "Emil"), ("moved", "Emil")]
    with site.sit(host) as watcher:
        assert 1 not in watcher.position["view"]["answered"]


def test_the_host_reissues_a_lost_link_in_public_and_the_old_ones_end(site, host, guest):
    old = guest["seat_tokens"]["1"]
    lost = site.seat(host, 1, "link", old).json()["link_token"]
    for token in (old, host["seat_tokens"]["0"], host["invite_token"]):
        assert key(site.seat(host, 1, "reissue", token)) == (403, "refused-not-host")
    with site.sit(host) as watcher:
        new = site.seat(host, 1, "reissue", host["host_token"]).json()["link_token"]
        assert watcher.until("note")["note"]["kind"] == "reissued"
    assert not opens(site, host, old)
    assert key(site.seat(host, 1, "move", lost)) == (403, "refused-bad-link")
    assert opens(site, host, site.seat(host, 1, "move", new).json()["seat_tokens"]["1"])


def test_no_flood_of_chat_hides_an_announcement(db, monkeypatch):
    monkeypatch.setattr("ranchtable.tables.storage.writes.KEPT_NOTES", 3)
    with serving(db) as site:
        host = site.new_table("abilene", [None, None])
        renewed = site.seat(host, 1, "reissue", host["host_token"]).json()["access"]
        with site.sit(host, 0) as anna:
            for number in range(5):
                anna.send(type="say", speaker=0, text=str(number))
                anna.until("note")
        assert announced(site, renewed) == [("reissued", "Ben"), *[("chat", "Anna")] * 3]


def test_the_owner_gets_no_seat_at_a_table_with_guests(site, host, guest):
    access = site.call("POST", f"/tables/{host['table']}/tokens", site.owner_token).json()
    assert access["seat_tokens"] == {}
    assert site.seat(host, 0, "reissue", access["host_token"]).status_code == 201


def test_a_bot_stands_in_until_the_player_takes_the_seat_back(site, host, guest):
    assert site.seat(host, 0, "stand-in", guest["seat_tokens"]["1"], "PUT").status_code == 403
    with site.sit(host, 0) as anna, site.sit(guest, 1) as emil:
        assert site.seat(host, 1, "stand-in", host["host_token"], "PUT").status_code == 204
        for client in (anna, emil):
            client.catch_up(2)
        assert anna.position["view"]["answered"] == [1, 2]
        assert anna.position["view"]["own_answer"] is None
        assert emil.answer(1, SICK[1])["reason"]["key"] == "refused-stand-in"

        site.seat(host, 1, "stand-in", guest["seat_tokens"]["1"], "DELETE").raise_for_status()
        while anna.position["waiting_for"] != [1]:
            task = anna.decision(0)["task"]
            if task is None:
                anna.until("position")
            else:
                anna.answer(0, anna.decision(0)["moves"][0]["action"] if task == "act" else task)
        emil.catch_up(anna.position["version"])
        assert emil.decision(1)["task"] == "act"
    assert [kind for kind, _ in announced(site, host)] == ["joined", "stood_in", "returned"]


def test_a_late_guest_takes_over_from_the_bot_that_kept_the_seat(site, host):
    site.seat(host, 1, "stand-in", host["host_token"], "PUT").raise_for_status()
    with site.sit(take(site, host, 1).json(), 1) as emil:
        seat = emil.welcome["table"]["seats"][1]
    assert (seat["name"], seat["open"], seat["stand_in"]) == ("Emil", False, False)


def test_my_games_say_whose_turn_it_is_and_which_seats_are_mine(site, host, guest):
    def waiting_for():
        found = site.lookup(guest["seat_tokens"]["1"])
        assert found["access"] == [{**guest, "invite_token": None}]
        return found["tables"][0]["waiting_for"]

    with site.sit(host, 0) as anna, site.sit(guest, 1) as emil:
        anna.catch_up(1)
        assert waiting_for() == [0, 1]
        anna.answer(0, SICK[0])
        assert waiting_for() == [1]
        emil.answer(1, SICK[1])
        assert waiting_for() == [0]


def test_a_rematch_is_one_table_where_everybodys_token_opens_their_colour(site):
    body = {"mode": "trail-junior", "seats": seats_for([None] * 4)}
    host = site.call("POST", "/tables", json=body).json()
    path, tokens = f"/tables/{host['table']}/rematch", host["seat_tokens"]
    assert key(site.call("POST", path, tokens["0"])) == (409, "refused-still-running")
    with site.sit(host) as watcher:
        for seat in range(4):
            site.seat(host, seat, "stand-in", host["host_token"], "PUT")
        while not watcher.position["view"]["over"]:
            watcher.until("position")
        assert key(site.call("POST", path, host["invite_token"])) == (403, "refused-not-a-player")
        with ThreadPoolExecutor(4) as pool:
            replies = list(pool.map(lambda t: site.call("POST", path, t).json(), tokens.values()))
        assert watcher.until("note")["note"]["kind"] == "rematch"
        assert {reply["table"] for reply in replies} == {watcher.until("company")["rematch"]}

    for before, reply in zip(watcher.welcome["table"]["seats"], replies, strict=True):
        (seat,) = map(int, reply["seat_tokens"])
        with site.sit(reply, seat) as player:
            assert player.welcome["table"]["seats"][seat] == before
    assert len(site.lookup(tokens["2"])["tables"]) == 2


def test_a_rematch_that_was_deleted_is_made_anew(site):
    host = site.upload(played(ranchtable.load("trail-junior")))
    path, token = f"/tables/{host['table']}/rematch", host["host_token"]
    first = site.call("POST", path, token).json()["table"]
    site.call("DELETE", f"/tables/{first}", token).raise_for_status()
    assert site.call("POST", path, token).json()["table"] not in (first, host["table"])
