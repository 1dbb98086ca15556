"""Bots that think: who may name them, and what goes on while they do."""

import os
import signal
import subprocess
from contextlib import closing

import pytest

import ranchtable
from ranchtable.bots.levels import LEVELS
from ranchtable.tables.advice.pool import Pool
from ranchtable.tables.advice.thinking import WorkFailed
from tests.support.advising import choices_in
from tests.support.playing import played
from tests.support.serving import THINKING, seats_for, serving, serving_by_command
from tests.tables import errands

SICK = "sick A26 A36 A46"


def bots_at(site, access):
    [table] = [t for t in site.lookup(site.owner_token)["tables"] if t["id"] == access["table"]]
    return [seat["bot"] for seat in table["seats"]]


def test_a_request_may_name_levels_where_skill_counts_and_no_other_search(slow_site):
    def refusal(mode, bot):
        body = {"mode": mode, "seats": seats_for([None, bot])}
        return slow_site.call("POST", "/tables", json=body).json().get("text")

    modes = {mode["id"]: mode for mode in slow_site.call("GET", "/modes").json()}
    assert (modes["abilene"]["bots"], modes["abilene"]["default_bot"]) == ([*LEVELS], "medium")
    assert modes["trail-junior"]["bots"] == [modes["trail-junior"]["default_bot"]] == ["heuristic"]
    assert [refusal("abilene", bot) for bot in (*LEVELS, "heuristic", "random")] == [None] * 5
    assert "no levels" in refusal("trail-junior", "hard")
    access = slow_site.new_table("abilene", [None, None])
    for bot in ("search", "search:9000ms", "random:Random", ""):
        assert "Unknown bot" in refusal("abilene", bot)
        reply = slow_site.seat(
            access, 0, "stand-in", access["host_token"], "PUT", params={"bot": bot}
        )
        assert "Unknown bot" in reply.json()["text"]
    junior = played(ranchtable.load("trail-junior", players=2))
    assert bots_at(slow_site, slow_site.upload(junior, [None, "hard"])) == [None, "heuristic"]


@pytest.mark.slow
def test_levels_outlast_an_export_a_rematch_and_a_restart(db, held):
    record, levels = played(ranchtable.load("abilene", herds_to_end=1)), [None, "easy", "hard"]
    with serving(db, thinking=held) as site:
        file = site.get(site.upload(record, levels), "record").text
        first = site.call("POST", "/records", content=file).json()
        again = site.call("POST", f"/tables/{first['table']}/rematch", first["host_token"]).json()
    with serving(db, thinking=held) as site, site.sit(again):
        assert bots_at(site, again) == levels
        assert {held.next().level, held.next().level} == {"easy", "hard"}


def test_while_a_bot_thinks_its_table_and_others_go_on_and_it_moves_once(slow_site, held):
    access = slow_site.new_table("abilene", [None, "hard", "heuristic"])
    other = slow_site.new_table("abilene", [None, None])
    with slow_site.sit(access, 0) as anna, slow_site.sit(other, 0) as ben:
        thought = held.next()
        assert (thought.level, thought.perspective.seat) == ("hard", 1)
        assert thought.budget == LEVELS["hard"]
        anna.catch_up(1)
        assert anna.position["view"]["answered"] == [2]
        assert [anna.answer(0, what)["type"] for what in (SICK, "undo")] == ["stored"] * 2
        assert ben.answer(0, SICK)["type"] == "stored"
        with slow_site.sit(access):
            pass
        action = thought.answer()
        anna.catch_up(4)
        anna.answer(0, SICK)
    journal = slow_site.lobby.store.journal(access["table"]).values()
    assert [entry.action for entry in journal if entry.actor == 1] == [action]
    assert held.questions.empty()


@pytest.mark.slow
def test_an_answer_to_a_move_that_was_taken_back_is_dropped(slow_site, held):
    record, step, seat, sale = next(
        (record, step, seat, action)
        for record, step, seat, actions in choices_in("abilene", herds_to_end=2)
        for action in actions
        if " town " in action
    )
    access = slow_site.upload(record, [None if s == seat else "hard" for s in (0, 1)], stop=step)
    with slow_site.sit(access, seat) as anna:
        anna.answer(seat, sale)
        stale, version = held.next(), anna.position["version"]
        assert anna.answer(seat, "undo")["type"] == "stored"
        anna.answer(seat, sale)
        stale.answer("doubt")
        held.next().answer("believe")
        anna.catch_up(version + 3)
    assert slow_site.lobby.store.journal(access["table"])[version + 3].action == "believe"


def test_a_stand_in_has_a_level_and_stops_thinking_when_its_player_is_back(slow_site, held):
    access = slow_site.new_table("abilene", [None, None])
    token = access["host_token"]
    with slow_site.sit(access, 0) as anna:
        slow_site.seat(access, 0, "stand-in", token, "PUT", params={"bot": "hard"})
        thought = held.next()
        anna.until("note")
        assert thought.level == anna.until("company")["seats"][0]["stand_in_bot"] == "hard"
        slow_site.seat(access, 0, "stand-in", token, "DELETE")
        thought.answer("sick A64 A65 A66")
        assert anna.answer(0, SICK)["type"] == "stored"
        assert anna.position["view"]["own_answer"] == SICK


def test_a_bot_whose_search_fails_still_moves(slow_site, held, caplog):
    with slow_site.sit(slow_site.new_table("abilene", [None, "hard"]), 0) as anna:
        held.next().future.set_exception(WorkFailed("It is out of order."))
        assert anna.until("position")["view"]["answered"] == [1]
    assert "It is out of order." in caplog.text


@pytest.mark.slow
def test_a_game_of_all_levels_ends_though_its_worker_is_killed(db):
    with closing(Pool(1)) as pool, serving(db, thinking=THINKING._replace(turns=pool)) as site:
        with site.sit(site.new_table("abilene", [*LEVELS], herds_to_end=1)) as watcher:
            watcher.catch_up(3)
            pid, _ = pool.submit(errands.report, None).result(60)
            os.kill(pid, signal.SIGKILL)
            while not watcher.position["view"]["over"]:
                watcher.until("position")
        assert pool.submit(errands.report, None).result(60)[0] != pid


@pytest.mark.slow
def test_ctrl_c_ends_the_server_and_its_worker_quietly(db):
    with serving_by_command(db, stderr=subprocess.PIPE, process_group=0) as site:
        site.call("GET", "/modes").raise_for_status()
        os.killpg(site.process.pid, signal.SIGINT)
        # The worker shares this pipe, so it ends only when both have.
        assert site.process.communicate(timeout=30)[1] == ""
        assert site.process.returncode == 0
