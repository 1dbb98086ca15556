"""Restarts, full disks, damaged rows and backups lose no game."""

import gc
import sqlite3
import weakref
from contextlib import closing

import pytest
from sqlalchemy import event

import ranchtable
from ranchtable import Record
from tests.support.command import ranchtable as run
from tests.support.command import refusal
from tests.support.playing import played
from tests.support.serving import SICK, serving
from tests.support.waiting import eventually


def execute(db, statement, *values):
    with closing(sqlite3.connect(db)) as connection, connection:
        connection.execute(statement, values)


def test_a_restart_keeps_a_half_made_choice_and_its_undo(db):
    with serving(db) as site:
        access = site.new_table("abilene", [None, None, "heuristic"])
        with site.sit(access, 0) as anna:
            anna.catch_up(1)
            anna.answer(0, SICK[0])
    with serving(db) as site, site.sit(access, 0) as again:
        assert again.position["view"]["own_answer"] == SICK[0]
        assert again.position["decisions"] == anna.position["decisions"]
        assert again.answer(0, "undo")["type"] == "stored"


def test_bots_go_on_after_a_restart_though_nobody_connects(db):
    def broken_dice(state):
        raise RuntimeError("The server stops here.")

    def listed():
        return site.lookup(access["host_token"])["tables"][0]

    with serving(db, broken_dice) as site:
        access = site.new_table("abilene", ["heuristic"] * 3, herds_to_end=1)
        with site.sit(access) as watcher:
            assert watcher.until("refused")["reason"]["key"] == "refused-broken"
        assert not listed()["over"]
    with serving(db) as site:
        eventually(lambda: listed()["over"])


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(db, request):
    gc.disable()  # A busy server makes few full collections, so this must not need one.
    request.addfinalizer(gc.enable)
    with serving(db, idle_seconds=0.2) as site:
        idle, watched = (site.new_table("abilene", [None] * 3) for _ in range(2))
        with site.sit(watched, 0) as ben:
            with site.sit(idle, 0) as anna:
                anna.answer(0, SICK[0])
                in_memory = weakref.ref(site.lobby._tables[idle["table"]])
            eventually(lambda: in_memory() is None)
            assert list(site.lobby._tables) == [watched["table"]]
            assert ben.answer(0, SICK[0])["type"] == "stored"
        with site.sit(idle, 0) as again:
            for key in ("version", "view", "decisions"):
                assert again.position[key] == anna.position[key]


@pytest.mark.slow
def test_a_full_disk_refuses_clearly_and_play_goes_on_when_there_is_room(site):
    pages = 10**6

    @event.listens_for(site.lobby.store.database.engine, "checkout")
    def limit_the_disk(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    access = site.new_table("abilene", [None, None, None])
    with site.sit(access, 0) as anna, site.sit(access) as watcher:
        pages = 1  # SQLite keeps the pages that it has, and says of more that the disk is full.
        for stored in range(1000):
            reply = anna.answer(0, "undo" if stored % 2 else SICK[0])
            if reply["type"] == "refused":
                break
        assert reply["text"].startswith("The server’s disk is full, so nothing was changed.")
        assert anna.position["version"] == stored == len(site.lobby.store.journal(access["table"]))
        file = played(ranchtable.load("trail-cowboy")).to_json()
        assert site.call("POST", "/records", content=file).status_code == 507
        assert len(site.lookup(site.owner_token)["tables"]) == 1

        pages = 10**6
        assert anna.answer(0, "undo" if stored % 2 else SICK[0])["type"] == "stored"
        versions = [watcher.until("position")["version"] for _ in range(stored + 1)]
        assert versions == list(range(1, stored + 2))


def test_a_bot_whose_move_cannot_be_stored_tries_again(site, db, monkeypatch):
    monkeypatch.setattr("ranchtable.tables.live.bots.RETRY_SECONDS", 0.05)
    access = site.new_table("abilene", [None, "heuristic"])
    site.call("GET", f"/tables/{access['table']}/replay")  # Now the table is in memory.
    execute(db, "ALTER TABLE entries RENAME TO out_of_reach")
    with site.sit(access, 0) as anna:
        assert anna.until("refused", "position")["reason"]["key"] == "refused-not-stored"
        execute(db, "ALTER TABLE out_of_reach RENAME TO entries")
        assert anna.until("position")["view"]["answered"] == [1]


def test_two_servers_on_one_file_cannot_fork_a_game(site, db):
    access = site.new_table("abilene", [None] * 3)
    with serving(db) as second, site.sit(access, 0) as anna, second.sit(access, 1) as ben:
        anna.answer(0, SICK[0])
        assert ben.answer(1, SICK[1])["type"] == "stored"
        assert ben.position["view"]["answered"] == [0, 1]


@pytest.mark.parametrize(
    ("damage", "actions_saved"),
    [
        ("UPDATE tables SET setup = '{' WHERE id = ?", None),
        ("UPDATE tables SET setup = CAST(x'7bff' AS TEXT) WHERE id = ?", None),
        ("UPDATE tables SET setup = replace(setup, 'abilene', 'chess') WHERE id = ?", None),
        ("UPDATE tables SET updated_at = 'noon', turn = 'x' WHERE id = ?", 10),
        ("UPDATE entries SET action = 'borrow' WHERE number = 6 AND table_id = ?", 5),
        ("UPDATE entries SET kind = 'undo' WHERE number = 1 AND table_id = ?", 0),
        ("DELETE FROM entries WHERE number = 2 AND table_id = ?", 1),
    ],
)
def test_a_broken_save_is_listed_as_damaged_and_can_be_exported_and_deleted(
    site, db, damage, actions_saved
):
    record = played(ranchtable.load("abilene", herds_to_end=2))
    broken, sound = (site.upload(record, stop=10) for _ in range(2))
    path = f"/tables/{broken['table']}"
    execute(db, damage, broken["table"])
    assert "damaged" in site.call("GET", f"{path}/replay").json()["text"]
    listed = {table["id"]: table["damaged"] for table in site.lookup(site.owner_token)["tables"]}
    assert listed == {broken["table"]: True, sound["table"]: False}

    assert site.call("GET", f"{path}/salvage", broken["seat_tokens"]["0"]).status_code == 403
    file = site.call("GET", f"{path}/salvage", broken["host_token"])
    assert file.json()["damaged"]["journal"][-2][3] == record.game.format_action(
        record.actions[9][1]
    )
    if actions_saved is not None:
        assert Record.from_json(file.text).actions == record.actions[:actions_saved]
    assert site.call("DELETE", path, site.owner_token).status_code == 204


def test_a_backup_of_a_running_server_restores_games_and_links(site, db, tmp_path):
    access, copy = site.new_table("abilene", [None] * 3), tmp_path / "backup.db"
    with site.sit(access, 0) as anna:
        anna.answer(0, SICK[0])
        assert run("backup", copy, "--db", db).status == 0
        anna.answer(0, "undo")
    assert [path.name for path in tmp_path.glob("*backup*")] == ["backup.db"]
    assert "exists already" in refusal("backup", copy, "--db", db)
    assert "no database at" in refusal("backup", tmp_path / "new.db", "--db", tmp_path / "none")
    assert "Cannot copy" in refusal("backup", tmp_path / "no folder" / "new.db", "--db", db)
    with serving(copy) as restored, restored.sit(access, 0) as again:
        assert again.position["view"]["own_answer"] == SICK[0]
        assert restored.lookup(site.owner_token)["owner"]
