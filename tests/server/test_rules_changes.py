"""Stored tables under a later release, and a later release's tables under this one."""

import json

import pytest

from ranchtable.core.registry import MODES
from ranchtable.tables.match.match import Match
from ranchtable.tables.setup import _shared_game
from ranchtable.tables.storage.schema import tables
from tests.core.test_rules_versions import LaterAbilene, uncompiled
from tests.support.serving import SICK, serving


@pytest.fixture(autouse=True)
def no_shared_games():
    _shared_game.cache_clear()
    yield
    _shared_game.cache_clear()


def change_setup(site, change):
    with site.lobby.store.database.writing() as connection:
        setup = json.loads(connection.execute(tables.select()).one().setup)
        connection.execute(tables.update().values(setup=json.dumps(setup | change)))


def test_a_stored_undo_holds_after_a_barrier_has_moved(db, monkeypatch):
    with serving(db) as site:
        access = site.new_table("abilene", [None, "heuristic"])
        with site.sit(access, 0) as anna:
            anna.answer(0, SICK[0])
            while anna.position["waiting_for"] != [0] or not anna.decision(0)["task"]:
                anna.until("position")
            for answer in ("drive A66 A55 1", "drive A63 A43 2", "undo"):
                assert anna.answer(0, answer)["type"] == "stored"
            then = anna.position

    def with_a_barrier_after_each_action(match, *arguments, play=Match._play):
        play(match, *arguments)
        match._before = None

    monkeypatch.setattr(Match, "_play", with_a_barrier_after_each_action)
    with serving(db) as later, later.sit(access, 0) as anna:
        assert (anna.position["view"], anna.position["version"]) == (then["view"], then["version"])


@uncompiled
def test_an_option_that_a_table_lacks_has_the_default_of_its_version(db, monkeypatch):
    with serving(db) as site:
        access = site.new_table("abilene", [None, None])
        change_setup(site, {"options": {}})
    monkeypatch.setitem(MODES, "abilene", LaterAbilene)
    with serving(db) as later, later.sit(access):
        game = later.lobby._tables[access["table"]].match.state.game
        assert (game.rules, game.herds_to_end) == (1, 21)


def test_a_table_from_a_later_release_is_not_called_damaged(site):
    access = site.new_table("abilene", [None, None])
    change_setup(site, {"rules": 2})
    for route in ("replay", "salvage"):
        assert "Please update Ranchtable" in site.get(access, route).json()["text"]
    (listed,) = site.lookup(access["host_token"])["tables"]
    assert (listed["too_new"], listed["damaged"]) == (True, False)
