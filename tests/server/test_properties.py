"""Seeded property tests: whatever wrong thing is sent, it is refused and no game changes."""

import json
import logging
import shutil
import sqlite3
from contextlib import ExitStack, closing
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from uvicorn.config import LOGGING_CONFIG

import ranchtable
from ranchtable import Record
from ranchtable.games import check_pack, export_pack
from tests.support.playing import played
from tests.support.serving import GUEST, seats_for

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:Generating overly large")]

NASTY = st.sampled_from(["", "\x00", "\ud800", "../../etc", "9" * 5000, 10**30, -1, 1e400, [], {}])
VALUES = NASTY | st.none() | st.booleans() | st.integers(-2, 5) | st.floats() | st.text(max_size=8)
AS_JSON = {"Content-Type": "application/json"}


def seeded(examples):
    return settings(max_examples=examples)


@pytest.fixture(autouse=True)
def nothing_crashes(caplog, monkeypatch):
    monkeypatch.setitem(LOGGING_CONFIG["loggers"]["uvicorn"], "propagate", True)
    yield
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert errors == []


def stored(db, table):
    """Every row that concerns the table."""
    columns = {"tables": "id", "entries": "table_id", "notes": "table_id", "tokens": "table_id"}
    with closing(sqlite3.connect(db)) as connection:
        return [
            connection.execute(f"SELECT * FROM {name} WHERE {column} = ?", [table]).fetchall()
            for name, column in columns.items()
        ]


@st.composite
def broken(draw, data):
    """The JSON data with one value replaced or left out."""
    data, path = json.loads(json.dumps(data)), []
    while isinstance(part := reduce(getitem, path, data), dict | list) and part:
        if path and draw(st.integers(0, 4)) == 4:
            break
        path.append(
            draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        )
    parent = reduce(getitem, path[:-1], data)
    if draw(st.integers(0, 3)) == 3:
        del parent[path[-1]]
    else:
        parent[path[-1]] = draw(VALUES)
    return data


@st.composite
def garbled(draw, content):
    """The bytes cut short, or with a stretch overwritten."""
    place, junk = draw(st.integers(0, len(content))), draw(st.binary(max_size=8))
    return content[:place] + (junk + content[place + len(junk) :] if junk else b"")


def test_malformed_messages_are_refused(site, db):
    kinds = st.sampled_from(["act", "roll", "undo", "end_turn", "hello", "say"])
    fields = dict.fromkeys(["seat", "decision", "action", "tokens", "speaker"], VALUES | st.just(0))
    objects = st.fixed_dictionaries({"type": kinds}, optional=fields).map(json.dumps)
    access = site.new_table("abilene", [None] * 3)
    before = stored(db, access["table"])
    with site.sit(access, 0) as anna:

        @seeded(300)
        @given(objects | st.text(max_size=20) | st.binary(max_size=20) | st.just("[" * 5000))
        def is_refused(junk):
            anna.socket.send(junk)
            assert anna.until("refused", "stored", "position", "note")["type"] == "refused"

        is_refused()
        assert stored(db, access["table"]) == before
        assert anna.answer(0, "sick A26 A36 A46")["type"] == "stored"


@pytest.mark.parametrize("mode", ranchtable.modes())
@pytest.mark.parametrize("share", [0.02, 0.5])
def test_stale_out_of_turn_wrong_seat_and_illegal_answers_are_refused(site, db, mode, share):
    game = ranchtable.load(mode, players=3)
    record = played(game)
    access = site.upload(record, stop=int(len(record.actions) * share))
    with ExitStack() as stack:
        clients = [stack.enter_context(site.sit(access, *held)) for held in ([0], [1], [2], [])]
        match = site.lobby._tables[access["table"]].match
        while match.progress().runs_by_itself:
            clients[0].until("position")
        for client in clients:
            client.catch_up(match.version)
        before, version = stored(db, access["table"]), match.version
        decisions = [clients[seat].decision(seat) for seat in range(3)]
        offered = [move["action"] for decision in decisions for move in decision["moves"]]
        actions = st.integers(0, game.num_actions - 1).map(game.format_action)
        answers = st.sampled_from([*offered, "roll", "undo", "end_turn"]) | actions

        @seeded(60)
        @given(st.integers(0, 3), st.integers(-1, 3), st.sampled_from([0, 0, -1, 1, -7]), answers)
        def is_refused(sender, seat, age, answer):
            decision = decisions[seat % 3]
            right = [decision["task"], *(move["action"] for move in decision["moves"])]
            if sender == seat < 3 and not age and answer in right + ["undo"] * decision["can_undo"]:
                age = -1
            kind = {"type": answer}
            if answer not in ("roll", "undo", "end_turn"):
                kind = {"type": "act", "action": answer}
            clients[sender].send(**kind, seat=seat, decision=decision["id"] + age)
            assert clients[sender].until("refused", "stored", "position")["type"] == "refused"

        is_refused()
        assert (stored(db, access["table"]), match.version) == (before, version)


def test_requests_without_the_right_token_are_refused(site, db):
    access, other = (site.new_table("abilene", [None, GUEST, "random"]) for _ in range(2))
    before = stored(db, access["table"])
    foreign = ["", "x", other["host_token"], other["invite_token"], other["seat_tokens"]["0"]]
    verbs = ["take", "link", "reissue", "move", "stand-in"]
    numbers = st.sampled_from(["0", "1", "2", "-1", "x", "9" * 5000])
    paths = st.builds("/seats/{}/{}".format, numbers, st.sampled_from(verbs)) | st.sampled_from(
        ["", "/tokens", "/rematch", "/play-on", "/record", "/salvage", "/replay?viewer=0"]
    )

    @seeded(200)
    @given(
        st.sampled_from(["POST", "GET", "PUT", "DELETE"]),
        paths,
        st.sampled_from(foreign),
        st.just({"name": "Emil"}) | broken({"name": "Emil", "step": 0, "seats": seats_for([None])}),
    )
    def is_refused(method, path, token, body):
        request = {"content": json.dumps(body), "headers": AS_JSON}
        reply = site.call(method, f"/tables/{access['table']}{path}", token, **request)
        assert 400 <= reply.status_code < 500

    is_refused()
    assert stored(db, access["table"]) == before


def check_uploads(site, db, path, bodies, examples):
    """Each is refused with a reason, or it is sound and its table opens. No other game changes."""
    bystander = site.new_table("abilene", [None, None])["table"]
    before, outcomes = stored(db, bystander), []

    @seeded(examples)
    @given(bodies)
    def is_refused_or_whole(body):
        content = body if isinstance(body, bytes) else json.dumps(body)
        reply = site.call("POST", path, content=content, headers=AS_JSON)
        outcomes.append(reply.status_code)
        if reply.status_code == 201:
            assert site.get(reply.json(), "replay").status_code == 200
        else:
            assert (reply.status_code, reply.json()["type"]) == (400, "refused")

    is_refused_or_whole()
    assert outcomes.count(400) > examples / 3
    assert len(site.lookup(site.owner_token)["tables"]) == 1 + outcomes.count(201)
    assert stored(db, bystander) == before


@pytest.mark.parametrize("mode", ["abilene", "trail-cowboy", "ranch-boss"])
def test_broken_records_are_refused(site, db, mode):
    game = ranchtable.load(mode, players=2)
    record = Record(game)
    record.actions = played(game).actions[:40]
    file = {**json.loads(record.to_json()), "seats": seats_for([None, "random"])}
    check_uploads(site, db, "/records", broken(file) | garbled(json.dumps(file).encode()), 100)


def test_broken_new_tables_and_their_packs_are_refused(site, db, tmp_path):
    export_pack(tmp_path / "pack", "en", None)
    pack = check_pack(tmp_path / "pack").pack
    body = {"mode": "ranch-boss", "seats": seats_for([None, None]), "options": {}, "pack": pack}
    packs = broken(pack).map(lambda changed: body | {"pack": changed})
    check_uploads(
        site, db, "/tables", broken(body) | packs | garbled(json.dumps(body).encode()), 120
    )


def test_broken_pack_files_get_a_verdict(site, tmp_path):
    export_pack(tmp_path / "pack", "en", None)
    archive = tmp_path / "pack.zip"
    shutil.make_archive(archive.with_suffix(""), "zip", tmp_path / "pack")
    files = {"pack.zip": archive, "horses.csv": tmp_path / "pack" / "horses.csv"}
    uploads = [st.tuples(st.just(name), garbled(f.read_bytes())) for name, f in files.items()]

    @seeded(120)
    @given(st.one_of(uploads))
    def gets_a_verdict(upload):
        reply = site.call("POST", "/packs/check", params={"name": upload[0]}, content=upload[1])
        assert reply.status_code == 200
        assert (reply.json()["pack"] is None) == bool(reply.json()["problems"])

    gets_a_verdict()
