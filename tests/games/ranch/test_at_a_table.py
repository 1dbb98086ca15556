"""What a scene is given, when a screen is private, and what can be taken back."""

import pytest

import ranchtable
from ranchtable.games.ranch.rules.offers import Menu
from ranchtable.tables.match.journal import Entry
from ranchtable.tables.match.match import Match
from ranchtable.tables.match.screen import Screen
from ranchtable.text.catalogue import LANGUAGES
from tests.conformance import test_secrets, twins
from tests.games.ranch.positions import act, position, until
from tests.support.playing import details, legal, play, played, reasons

MODES = ["ranch-greenhorn", "ranch-wrangler", "ranch-boss"]


def seated(state):
    return Match(state.game, frozenset(range(state.game.players)), state)


def can_undo_after(state, *actions):
    match = seated(state)
    for action in actions:
        match = match.after([Entry("action", 0, action)])
    return match.can_undo(0)


def test_a_purchase_comes_with_its_price_after_discounts_and_its_homes():
    state = act(position("boss", areas={0: "a4"}), "use dealer")
    expected = {"card": "di", "price": 3, "homes": ["a4"], "source": "display", "slot": 3}
    assert details(state, "buy di") == expected
    assert state.view(None)["current_turn"]["prices"] == {"ada": 0, "bo": 0, "cy": 0, "di": 3}


def test_the_best_horse_for_a_show_is_marked():
    state = until(position(horses={0: "hop soar leap"}), "horses-prompt-enter")
    assert [text for text in legal(state) if details(state, text)["best"]] == ["enter soar"]


def test_everything_that_a_player_may_tap_in_vain_has_a_reason():
    why = reasons(position("boss", horses={0: "x"}, carrots=1, boots=1, cards="dream"))
    assert why["buy bo"] == "You need 3 more carrots."
    assert why["unlock a1"] == why["exchange boots"] == "You need 1 more boot."
    assert why["move x"] == "That horse needs a prairie area of yours with room."
    assert why["board x"] == "Nobody else has a prairie area with room."
    assert why["play dream"] == "That needs 30\xa0horses. So far: 1."
    assert why["use builder"] == "You need 2 carrots or 2 boots to pay seat 1."
    assert why["use scout"] == "Employees in the pool do not work."
    assert reasons(act(position(), "work 3 3"))["work"] == "You have used your main action."


def test_while_a_smaller_choice_is_open_the_rest_waits_and_the_hand_stays_secret():
    cards = {"gift": "goods 2", "hidden": "points 1"}
    state = position("wrangler", bonus=cards, cards="gift hidden", horses={0: "x"})
    why = reasons(act(state, "play gift"))
    assert why["sell x"] == why["buy ada"] == "First finish the choice at hand."
    assert "hidden" not in str(Screen(frozenset({0, 1})).whole(seated(state)))


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_a_reason_is_there_just_when_no_legal_action_begins_with_its_key(mode):
    for state in played(ranchtable.load(mode, players=3)).positions():
        if isinstance(state.step, Menu):
            seat, step = state.actors()[0], state.step
            words = [text.split() for text in legal(state)]
            possible = {" ".join(text[:count]) for text in words for count in (1, 2, 3)}
            things = {key for offer in step.offers(state) for key in offer.things(state, seat)}
            barred = step.unavailable(state, seat)
            assert not possible & barred.keys()
            assert things <= possible | barred.keys()
            assert all(why.render(language) for why in barred.values() for language in LANGUAGES)


def test_only_a_hand_makes_a_turn_worth_a_peek():
    state = position("wrangler", bonus={"one": "points 1"}, cards="one")
    assert state.step.invites_a_peek(state)
    assert not act(state, "play one").step.invites_a_peek(state)
    assert not any(s.step.invites_a_peek(s) for s in (position(), position("boss", cards="dream")))


def test_a_player_ends_their_turn_even_if_nothing_else_is_left():
    state = act(position(carrots=0, boots=2), "unlock a1")
    assert (legal(state), seated(state).tasks()) == (["end"], {0: "act"})


def test_a_player_gets_to_see_a_scouted_horse_that_they_cannot_buy():
    state = play(act(position("boss", staff="scout dealer"), "use scout"), "*: deal ace")
    assert seated(state).tasks() == {0: "act"}


def test_free_actions_can_be_taken_back_but_not_a_reveal_or_the_end_of_the_turn():
    assert can_undo_after(position(horses={0: "x"}), "sell x", "exchange boots", "unlock a1")
    assert not can_undo_after(position(), "work 3 3", "end")
    assert not can_undo_after(position("wrangler", bonus={"a": "points 1"}, cards="a"), "play a")
    assert can_undo_after(position("boss"), "use dealer", "end")
    assert not can_undo_after(position("boss"), "end", "hire scout")


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES[1:])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_secret_action_of_a_game_has_a_twin_that_looks_alike(mode, players, monkeypatch):
    monkeypatch.setattr(test_secrets, "twin_records", lambda r: twins.twin_records(r, most=1000))
    assert test_secrets.check_twins(ranchtable.load(mode, players=players)) > 50
