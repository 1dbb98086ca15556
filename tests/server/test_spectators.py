"""Who may watch and write at a table, and by which names the people there go."""

import json

import pytest

from ranchtable.server import limits
from tests.support.serving import GUEST, seats_for, serving


def say(client, speaker="Somebody"):
    client.send(type="say", speaker=speaker, text="Moo")
    reply = client.until("note", "refused")
    return reply["note"]["name"] if "note" in reply else reply["reason"]["key"]


def allow_chat(site, host, method="PUT"):
    path = f"/tables/{host['table']}/spectators-chat"
    site.call(method, path, host["host_token"]).raise_for_status()


def test_a_tables_id_alone_opens_nothing(site):
    table = site.new_table("abilene", [None, None])["table"]
    with site.socket(table) as socket:
        socket.send(json.dumps({"type": "hello", "tokens": []}))
        assert "This table is private" in json.loads(socket.recv(timeout=30))["text"]
    assert "This table is private" in site.call("GET", f"/tables/{table}/replay").json()["text"]


def test_a_spectator_writes_only_while_the_host_allows_it_and_under_their_own_name(site):
    host = site.new_table("abilene", [None, None])
    with site.sit(site.spectator(host)) as vera:
        assert [each["name"] for each in vera.until("company")["admitted"]] == ["Vera"]
        assert say(vera) == "refused-spectators-quiet"
        allow_chat(site, host)
        assert say(vera, "Anna") == "Vera"
        allow_chat(site, host, "DELETE")
        assert say(vera) == "refused-spectators-quiet"


def test_removing_one_spectator_leaves_the_others(site):
    host = site.new_table("abilene", [None, None])
    vera, wim = site.spectator(host), site.spectator(host, "Wim")
    with site.sit(wim) as watching:
        path = f"/tables/{host['table']}/spectators/"
        path += str(watching.until("company")["admitted"][0]["number"])
        assert [site.call("DELETE", path, host["host_token"]).status_code for _ in "12"] == [
            204,
            404,
        ]
        assert [each["name"] for each in watching.until("company")["admitted"]] == ["Wim"]
    assert site.lookup(vera["spectator_token"])["tables"] == []


def test_chat_is_counted_for_a_person_however_many_sockets_they_open(db, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 0.0)
    with serving(db, limits={"chat_per_minute": 2}) as site:
        host = site.new_table("abilene", [None, None])
        allow_chat(site, host)

        def lines(access, *seats):
            with site.sit(access, *seats) as client:
                return say(client, *seats)

        assert [lines(host, 0) for _ in range(3)] == ["Anna", "Anna", "refused-too-much-chat"]
        assert lines(host, 1) == "Ben"
        assert [lines(site.spectator(host, name)) for name in "XYZ"] == [
            "X",
            "Y",
            "refused-too-much-chat",
        ]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        *((name, "is taken at this table") for name in ("Anna", "ANNA", "An\u200bna", "\uff21nna")),
        *((name, "that can be seen") for name in ("\u200b", "\u3164", "\u2800\u200d", "\u0301")),
    ],
)
def test_a_name_that_is_taken_or_cannot_be_seen_is_refused_everywhere(site, name, cause):
    host = site.new_table("abilene", [None, GUEST])
    seats = seats_for([None, None])
    seats[1]["name"] = name
    spectators, body = f"/tables/{host['table']}/spectators", {"name": name}
    for reply in (
        site.call("POST", "/tables", json={"mode": "abilene", "seats": seats}),
        site.seat(host, 1, "take", host["invite_token"], json=body),
        site.call("POST", spectators, site.watch_token(host), json=body),
    ):
        assert reply.status_code == 400
        assert cause in reply.json()["text"]


@pytest.mark.parametrize("name", ["Ben", "Änna", "🐴", "李", "Anna 2"])
def test_a_guest_may_keep_the_name_of_their_seat_or_bring_any_other(site, name):
    host = site.new_table("abilene", [None, GUEST])
    assert site.seat(host, 1, "take", host["invite_token"], json={"name": name}).status_code == 201


def test_names_that_the_table_picks_give_way(site):
    guided = site.call("POST", "/guides", json={"mode": "abilene", "name": "\u200b"})
    assert "that can be seen" in guided.json()["text"]
    file = {"format": 1, "mode": "abilene", "rules": 1, "players": 3, "actions": []}
    seats = [{"name": "Blue"}, {"name": "\u3164"}, {"name": "blue"}]
    access = site.call("POST", "/records", json=file | {"seats": seats}).json()
    names = [seat["name"] for seat in site.get(access, "replay").json()["table"]["seats"]]
    assert names == ["Blue", "Blue 2", "Yellow"]
