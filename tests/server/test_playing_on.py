"""The host of a game that is played on can read the old record, so guests get new secrets."""

import json

import pytest

import ranchtable
from ranchtable import Record
from ranchtable.tables.match.redealing import dealt_anew, has_secrets
from tests.support.playing import played
from tests.support.serving import GUEST, seats_for

WITH_SECRETS = {"abilene": {"herds_to_end": 2}, "ranch-wrangler": {}}


def first_part(record, stop):
    part = Record(record.game)
    part.actions = record.actions[:stop]
    return part


def early(mode):
    """A whole game, and the first step after the set-up at which seat 1 has a secret."""
    record = played(ranchtable.load(mode, players=2, **WITH_SECRETS[mode]))
    hiding = (
        step
        for step, state in enumerate(record.positions())
        if state.turn and state.view(1) | {"seat": None} != state.view(None)
    )
    return record, next(hiding)


def guests_start(site, finished, step, **wish):
    body = {"step": step, "seats": seats_for([None, GUEST]), **wish}
    path = f"/tables/{finished['table']}/play-on"
    host = site.call("POST", path, finished["host_token"], json=body).raise_for_status().json()
    (told,) = site.lookup(host["invite_token"])["tables"]
    guest = site.seat(host, 1, "take", host["invite_token"], json={"name": "Emil"}).json()
    (frame,) = site.get(
        guest, "replay/frames", guest["seat_tokens"]["1"], start=step, viewer=1
    ).json()
    return told["old_secrets"], frame["view"]


@pytest.mark.parametrize("mode", WITH_SECRETS)
def test_a_guest_gets_other_secrets_or_is_told_before_sitting_down(site, mode):
    record, step = early(mode)
    finished = site.upload(record)
    old = json.loads(json.dumps(first_part(record, step).replay().view(1)))
    assert guests_start(site, finished, step, keep_secrets=True) == (True, old)
    # A new deal can come out like the old one, but not twelve times running.
    starts = (guests_start(site, finished, step) for _ in range(12))
    assert next(told for told, view in starts if view != old) is False
    assert site.get(finished, "replay").json()["story"]["has_secrets"]


def test_nobody_is_warned_where_nothing_is_hidden(site):
    finished = site.upload(played(ranchtable.load("trail-junior", players=2)))
    assert guests_start(site, finished, 20)[0] is False
    assert not site.get(finished, "replay").json()["story"]["has_secrets"]


@pytest.mark.parametrize("mode", ranchtable.modes())
def test_a_new_deal_is_legal_and_changes_nothing_that_is_public(mode):
    record = played(ranchtable.load(mode, **WITH_SECRETS.get(mode, {})))
    count = len(record.actions)
    parts = [first_part(record, stop) for stop in range(1, count, max(count // 12, 1))]
    hiding = [part for part in parts if has_secrets(part, part.replay())]
    assert bool(hiding) or mode not in WITH_SECRETS
    for part in hiding:
        state, unanswered = dealt_anew(part).replay(), {"answered": [], "actors": []}
        state.check_invariants()
        assert state.view(None) | unanswered == part.replay().view(None) | unanswered
