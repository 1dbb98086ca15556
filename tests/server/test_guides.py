import json

import pytest

from tests.support.serving import NO_PACE_LIMIT, serving


def until(client, is_there):
    while not is_there(client.position):
        client.until("position")


def has_a_task(position):
    return position["decisions"][0]["task"] or position["view"]["over"]


def play_to_the_end(client):
    while until(client, has_a_task) or not client.position["view"]["over"]:
        decision = client.decision(0)
        is_move = decision["task"] == "act"
        client.answer(0, decision["moves"][0]["action"] if is_move else decision["task"])


def test_a_guide_scripts_its_dice_and_keeps_its_place_through_a_restart(db, dice):
    dice.script = ["roll 6"]
    with serving(db, dice) as site, site.sit(access := site.new_guide("trail-junior"), 0) as anna:
        assert [seat["bot"] for seat in anna.welcome["table"]["seats"]] == [None, "heuristic"]
        assert anna.answer(0, "roll")["type"] == "refused"
        for tap in ("read_on", "read_on", "roll"):
            assert anna.answer(0, tap)["type"] == "stored"
        before = anna.position
    assert dice.script == ["roll 6"]
    assert before["guide"]["chapter"] == 2

    with serving(db) as site, site.sit(access, 0) as anna, site.sit(access) as spectator:
        assert anna.position["guide"] == before["guide"]
        assert anna.position["view"] == before["view"]
        assert "guide-" not in json.dumps(spectator.received)


@pytest.mark.slow
def test_skipping_is_for_good_and_a_rematch_has_no_guide(db):
    with serving(db) as site, site.sit(access := site.new_guide("trail-junior"), 0) as anna:
        anna.answer(0, "end_guide")
        assert (anna.position["guide"], anna.decision(0)["task"]) == (None, "roll")
    with serving(db) as site, site.sit(access, 0) as anna:
        assert anna.position["guide"] is None
        play_to_the_end(anna)
        again = site.call("POST", f"/tables/{access['table']}/rematch", access["seat_tokens"]["0"])
        with site.sit(again.json(), 0) as anna_again:
            until(anna_again, has_a_task)
            assert anna_again.position["guide"] is None


@pytest.mark.slow
def test_a_bot_that_stands_in_ends_the_guide_and_plays_on(site):
    access = site.new_guide("trail-junior")
    with site.sit(access, 0) as anna:
        site.seat(access, 0, "stand-in", access["host_token"], "PUT").raise_for_status()
        until(anna, lambda position: position["view"]["over"])
        assert anna.position["guide"] is None


def test_a_request_names_a_mode_and_a_person_and_counts_as_a_new_table(db):
    with serving(db, limits={**NO_PACE_LIMIT, "tables_per_hour": 4}) as site:

        def reply(**changes):
            return site.call("POST", "/guides", json={"mode": "abilene", "name": "Anna", **changes})

        assert "Did you mean 'abilene'?" in reply(mode="abilen").json()["text"]
        assert reply(dice=["roll 5 5"]).json()["reason"]["key"] == "refused-malformed"
        assert reply(name="A" * 500).status_code == 400
        assert [reply().status_code, reply().status_code] == [201, 429]
