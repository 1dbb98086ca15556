"""What a table is told about a bonus card or an employee before it is used."""

import pytest

from tests.games.ranch.positions import act, position, until
from tests.support.playing import details, legal

FULL_STABLE = {0: "x y z"}


def doubt(state, action):
    return details(state, action).get("doubt", {}).get("key")


def holding(effect, **setup):
    return position("wrangler", bonus={"card": effect}, cards="card", **setup)


def sequels(state, action):
    return [sequel["action"] for sequel in details(state, action).get("sequels", [])]


def test_a_free_horse_is_in_doubt_while_none_of_those_on_offer_has_room():
    assert doubt(holding("free_horse 4"), "play card") is None
    assert doubt(holding("free_horse 4", horses=FULL_STABLE), "play card") == "ranch-doubt-no-room"
    meadow = {"horses": FULL_STABLE, "areas": {0: "a2"}}  # It suits bo, who costs 4.
    assert doubt(holding("free_horse 4", **meadow), "play card") is None
    assert doubt(holding("free_horse 3", **meadow), "play card") == "ranch-doubt-no-room"


@pytest.mark.parametrize("display", ["ada tiny", "ada bo"])
def test_the_breeder_is_in_doubt_while_no_foal_has_room(display):
    setup = {"staff": "breeder dealer", "horses": FULL_STABLE, "display": display}
    assert doubt(position("boss", **setup), "use breeder") == "ranch-doubt-no-room"
    assert doubt(position("boss", areas={0: "a2"}, **setup), "use breeder") is None


def test_the_scout_is_in_doubt_if_most_horses_would_have_no_room():
    def scouting(**setup):
        return doubt(position("boss", staff="scout dealer", **setup), "use scout")

    assert scouting() is None
    assert scouting(horses=FULL_STABLE) == "ranch-doubt-scout-room"
    assert scouting(horses=FULL_STABLE, areas={0: "a2"}) == "ranch-doubt-scout-room"
    assert scouting(horses=FULL_STABLE, areas={0: "a1 a2 a5"}) is None


def test_the_scout_is_in_doubt_if_his_fee_leaves_too_few_carrots():
    state = position("boss", staff="dealer scout", carrots=3)
    assert doubt(state, "use scout boots") is None
    assert doubt(state, "use scout carrots") == "ranch-doubt-scout-carrots"
    assert doubt(act(state, "use dealer"), "use scout carrots") is None


@pytest.mark.parametrize(
    ("effect", "why"),
    [("buy_discount 2", "ranch-doubt-no-purchase"), ("unlock_discount 2", "ranch-doubt-no-unlock")],
)
def test_a_discount_is_in_doubt_after_the_main_action(effect, why):
    state = holding(effect)
    assert doubt(state, "play card") is None
    assert doubt(act(state, "work 3 3"), "play card") == why


def test_the_dealer_is_of_use_after_the_main_action_while_the_scout_can_follow():
    assert doubt(act(position("boss", staff="dealer scout"), "work 3 3"), "use dealer") is None


def test_a_discount_on_land_is_in_doubt_once_all_is_open():
    state = holding("unlock_discount 2", areas={0: "a1 a2 a3 a4 a5"})
    assert doubt(state, "play card") == "ranch-doubt-no-area"


def test_extra_dice_are_in_doubt_without_a_horse_for_this_rounds_shows():
    assert doubt(holding("extra_die 1", horses={0: "champ"}), "play card") is None
    # Driving comes only in the next round.
    assert (
        doubt(holding("extra_die 1", horses={0: "plod"}), "play card") == "ranch-doubt-no-entrant"
    )


@pytest.mark.parametrize("action", ["use farmhand", "end"])
def test_the_sequels_are_the_answers_to_the_next_question(action):
    state = position("boss", staff="farmhand dealer")
    foreseen = sequels(state, action)
    assert sorted(foreseen) == sorted(legal(act(state, action)))


def test_a_choice_of_foals_is_left_to_the_player():
    setup = {"staff": "breeder dealer", "horses": {0: "x y"}}
    assert sequels(position("boss", display="tiny", **setup), "use breeder") == ["take"]
    assert sequels(position("boss", display="tiny wee", **setup), "use breeder") == []


def test_no_swap_is_foreseen_after_the_last_turn_or_below_boss():
    state = position("boss", shows=["jumping carrots 3", "dressage boots 4"])
    last = until(act(state, "end", "hire scout"), "ranch-prompt-turn")
    assert sequels(last, "end") == sequels(position("wrangler"), "end") == []
