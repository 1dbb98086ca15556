"""Each effect and each requirement (R4)."""

from typing import get_args

import pytest

from ranchtable.games.ranch.pack.vocabulary import RanchRequirement
from tests.games.ranch.positions import (
    act,
    dealt,
    goods,
    offered,
    position,
    rancher,
    standing,
    until,
)
from tests.support.playing import details, legal, play, refusal


def holding(*texts, **setup):
    """Seat 0 holds these cards, named `first` and `second`."""
    cards = dict(zip(("first", "second"), texts, strict=False))
    return position("wrangler", bonus=cards, cards=" ".join(cards), **setup)


def test_extra_action_is_one_more_main_action_in_this_turn():
    state = act(holding("extra_action"), "work 6 0", "play first", "buy di")
    assert (standing(state, "a0"), offered(dealt(state), "work")) == ("di", [])


def test_free_horse_is_one_from_the_display_up_to_a_price():
    state = act(holding("free_horse 4"), "play first")
    assert offered(state, "take") == ["ada", "bo"]
    assert "not on offer" in refusal(state, "0: take cy")
    dealt(act(state, "take bo"))
    assert (standing(state, "a0"), goods(state)) == ("bo", (4, 4))
    assert offered(state, "work")


def test_free_horse_cannot_be_played_without_such_a_horse():
    assert "costs 4 carrots or less" in refusal(
        holding("free_horse 4", display="cy"), "0: play first"
    )


def test_free_foal_is_a_foal_from_the_display():
    assert "no foal in the display" in refusal(holding("free_foal"), "0: play first")
    state = act(holding("free_foal", display="ada tiny"), "play first")
    assert legal(state) == ["take tiny", "decline"]


def test_points_stay_when_their_requirement_is_lost():
    state = act(holding("points 3 if horses 1", horses={0: "x"}), "play first", "sell x")
    assert state.score_parts()[0]["bonus"] == 3


def test_goods_come_in_any_mix():
    state = act(holding("goods 2"), "play first")
    assert legal(state) == ["goods 0 2", "goods 1 1", "goods 2 0"]
    assert goods(act(state, "goods 2 0")) == (6, 4)


def test_buy_discounts_add_up_down_to_nothing():
    state = act(holding("buy_discount 3", "buy_discount 2"), "play first", "play second")
    assert [details(state, f"buy {card}")["price"] for card in ("ada", "cy", "di")] == [0, 0, 3]
    assert goods(act(state, "buy di")) == (1, 4)


def test_a_buy_discount_is_for_one_purchase_and_lapses_with_the_turn():
    state = act(holding("buy_discount 3", "extra_action"), "play first", "play second", "buy ada")
    assert details(dealt(state), "buy bo")["price"] == 4
    state = act(holding("buy_discount 3"), "play first", "end")
    assert details(state, "buy bo")["price"] == 4


def test_unlock_discount_is_for_one_unlock():
    state = act(holding("unlock_discount 3", "extra_action"), "play first", "play second")
    assert goods(act(state, "unlock a5")) == (4, 1)
    assert offered(state, "unlock") == []


def test_extra_dice_add_up_help_only_in_the_horses_discipline_and_last_a_round():
    state = holding("extra_die", "extra_die 2", horses={0: "hop x"})
    until(act(state, "play first", "play second"), "horses-prompt-enter")
    assert (legal(state), details(state, "enter hop")["dice"]) == (["enter hop"], 4)
    play(state, "0: enter hop")
    assert rancher(state)["extra_dice"] == 0
    assert details(until(state, "horses-prompt-enter"), "enter hop")["dice"] == 1


HERD = {"horses": {0: "soar@a1 hop@a2 tiny@a2 leap champ@a5 ace"}, "areas": {0: "a1 a2 a5"}}
COUNTS = {
    "horses": 6,
    "same_terrain": 3,  # soar, leap and ace are red
    "terrains": 3,  # red, green and silver
    "friends": 4,  # soar, hop, tiny and leap show apples
    "foals": 1,
    "trophies": 5,  # soar 1, champ 2, ace 2
    "disciplines": 2,  # jumping and dressage
    "grazing": 4,
    "areas": 3,
    "show_wins": 2,  # nobody else enters in the first round
    "carrots": 7,  # 4, and the first prize
    "boots": 8,  # 4, and the second prize
}


@pytest.mark.parametrize("requirement", get_args(RanchRequirement))
def test_a_requirement_must_hold_when_the_card_is_played(requirement):
    count = COUNTS[requirement]
    state = holding(*(f"points 1 if {requirement} {n}" for n in (count, count + 1)), **HERD)
    act(state, "end", "end", "enter soar", "enter champ")
    assert offered(state, "play") == ["first"]
    assert f"So far: {count}." in refusal(state, "0: play second")
