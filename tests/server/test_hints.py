import json
from contextlib import ExitStack
from itertools import islice

import pytest

import ranchtable
from ranchtable import CHANCE, Record
from ranchtable.tables.advice.thinking import WorkFailed
from ranchtable.text.message import Message
from tests.conformance.twins import in_the_dark, twin_records
from tests.support.advising import choices_in
from tests.support.playing import played

SICK = "sick A26 A36 A46"


def ask(client, seat):
    client.send(type="hint", seat=seat, decision=client.decision(seat)["id"])


def why_not(client, seat):
    return client.hint(seat)["reason"]["key"]


def test_a_hint_goes_to_its_asker_alone_is_noted_once_and_is_worked_out_once(slow_site, held):
    access = slow_site.new_table("abilene", [None, None])
    with slow_site.sit(access, 0) as anna, slow_site.sit(access, 1) as ben:
        ask(anna, 0)
        question = held.next()
        assert question.perspective.seat == 0
        assert ben.answer(1, "sick B26 B36 B46")["type"] == "stored"
        question.answer(SICK)
        hint = anna.until("hint")
        assert hint == {
            "type": "hint",
            "seat": 0,
            "decision": 0,
            "move": {"action": SICK, "details": {}},
            "reason": {"key": "abilene-because-sick", "args": {}, "rule": None},
        }
        with slow_site.sit(access, 0) as again:
            assert again.hint(0) == anna.hint(0) == hint
        assert held.questions.empty()
        ben.send(type="ping")
        ben.until("pong")
    heard = [json.loads(text) for text in ben.received]
    assert [m["note"]["kind"] for m in heard if m["type"] == "note"] == ["hint"]
    assert not any(m["type"] == "hint" for m in heard)


def test_a_hint_holds_up_no_move_and_is_dropped_after_one(slow_site, held):
    with slow_site.sit(slow_site.new_table("abilene", [None, None]), 0) as anna:
        ask(anna, 0)
        failing = held.next()
        failing.future.set_exception(WorkFailed("It is out of order."))
        assert anna.until("no_hint")["reason"]["key"] == "refused-cannot-think"
        ask(anna, 0)
        late = held.next()
        assert anna.answer(0, SICK)["type"] == "stored"
        late.answer()
        assert anna.until("hint", "no_hint")["reason"]["key"] == "refused-stale"
        assert why_not(anna, 0) == "refused-no-hint"


def test_a_table_that_forgets_gives_hints(slow_site, held):
    with slow_site.sit(slow_site.new_table("abilene", [None, None], memory="held"), 0) as anna:
        ask(anna, 0)
        held.next().answer(SICK)
        assert anna.until("hint", "no_hint")["move"]["action"] == SICK


def test_who_gets_no_hint(slow_site, held):
    site = slow_site
    access = site.new_table("abilene", [None, None])
    for seats in ([], [1]):
        with site.sit(access, *seats) as other:
            other.send(type="hint", seat=0, decision=0)
            assert other.until("no_hint")["reason"]["key"] == "refused-not-your-seat"
    record, step, seat, _ = next(choices_in("trail-junior"))
    for access, asker in [
        (site.new_table("abilene", [None, None], hints=False), 0),
        (site.new_table("abilene", [None, None], memory=True), 0),
        (site.upload(record, stop=step), seat),
    ]:
        with site.sit(access, asker) as anna:
            assert (anna.decision(asker)["task"], anna.decision(asker)["hint"]) == ("act", None)
            assert why_not(anna, asker) == "refused-no-hint"
    with site.sit(site.new_guide("abilene"), 0) as learner:
        while learner.decision(0)["task"] != "act":
            learner.answer(0, "read_on")
        assert why_not(learner, 0) == "refused-no-hint"
    assert held.questions.empty()


@pytest.mark.slow
def test_on_a_shared_screen_a_seat_with_secrets_must_look_first(slow_site, held):
    def at_a(mode, verb):
        found = (each for each in choices_in(mode) if each[3][0].startswith(verb))
        record, step, seat, _ = next(found)
        return slow_site.upload(record, stop=step), seat

    access, seat = at_a("abilene", "drive")
    with slow_site.sit(access, 0, 1) as both:
        assert (both.decision(seat)["covered"], both.decision(seat)["hint"]) == (False, "covered")
        assert why_not(both, seat) == "refused-hint-covered"
        both.send(type="look", seat=seat)
        ask(both, seat)
        question = held.next()
        both.send(type="look", seat=None)
        assert [both.until("position")["viewer"] for _ in range(2)] == [seat, None]
        question.answer()
        assert both.until("hint", "no_hint")["reason"]["key"] == "refused-hint-covered"
        both.send(type="look", seat=seat)
        assert both.hint(seat)["type"] == "hint"
    access, seat = at_a("trail-cowboy", "forward")
    with slow_site.sit(access, 0, 1) as both:
        assert both.decision(seat)["hint"] == "open"


def hints_in_twins(site, game):
    """Yields the whole replies of both twins, wherever a seat that may not know has a choice."""
    record = played(game)
    for changed, twin_actions in twin_records(record, most=8):
        twin = Record(game)
        twin.actions = twin_actions
        askers = (
            (number + 1, seat)
            for number, (state, _), unaware in in_the_dark(record, changed, twin_actions)
            for seat in state.actors()
            if seat != CHANCE and seat in unaware and len(state.legal_actions(seat)) > 1
            if all(len(state.legal_actions(each)) > 1 for each in state.actors())
        )
        for step, seat in islice(askers, 0, 5, 4):
            with ExitStack() as stack:
                pair = [site.upload(each, stop=step) for each in (record, twin)]
                clients = [stack.enter_context(site.sit(access, seat)) for access in pair]
                assert [client.hint(seat)["type"] for client in clients] == ["hint"] * 2
                yield [client.received[-1] for client in clients]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["abilene", "ranch-wrangler", "ranch-boss"])
def test_twin_games_give_the_same_hints(site, mode):
    pairs = list(hints_in_twins(site, ranchtable.load(mode, players=2)))
    assert len(pairs) >= 2
    assert [one for one, _ in pairs] == [other for _, other in pairs]


@pytest.mark.slow
def test_a_hint_that_peeks_is_caught(site, monkeypatch):
    async def peek(hints, match, seat):
        actions = match.state.legal_actions(seat)
        return actions[hash(tuple(match.record().actions)) % len(actions)], Message("hint")

    monkeypatch.setattr("ranchtable.tables.advice.hints.Hints.advice_for", peek)
    game = ranchtable.load("abilene", players=2)
    assert any(one != other for one, other in hints_in_twins(site, game))
