import pytest

from tests.games.abilene.positions import cowboys_of, ends, herd_on, position, verbs
from tests.support.playing import legal, play, refusal, told


def test_a10_two_dice_show_0_to_5():
    state = play(position(), "0: drive A63 A33 3")
    assert legal(state) == [f"roll {a} {b}" for a in range(6) for b in range(6)]


def test_a10_each_die_moves_another_cowboy_in_either_order():
    state = position(dice=(2, 1))
    assert {"ride A44 A22 2", "ride A44 A33 1"} <= set(legal(state))
    play(state, "0: ride A44 A33 1")
    assert "already ridden" in refusal(state, "0: ride A33 A11 2")
    assert "No die is left that shows 1" in refusal(state, "0: ride A24 A23 1")
    assert play(state, "0: ride A24 A22 2").active == 1


def test_a10_a_blank_is_dropped():
    assert play(position(), "0: drive A63 A33 3", "*: roll 0 0").active == 1


def test_a10_a_lone_cowboy_uses_one_die_and_the_other_lapses():
    state = position(cowboys={0: ["A44"]}, dice=(2, 1))
    assert ends(state, "A44", 1)
    play(state, "0: ride A44 A22 2")
    assert "No cowboy is left who can use the 1." in told(state)
    assert state.active == 1


def test_a10_a_player_without_cowboys_does_not_roll():
    assert play(position(cowboys={0: []}), "0: pass", "0: drive A66 A33 3").active == 1


def test_a11_a_cowboy_rides_the_full_number_and_never_turns_back():
    state = position(cowboys={0: ["A11"]}, dice=(2, 0))
    assert {text.split()[3] for text in legal(state)} == {"2"}
    assert len(ends(state, "A11", 2)) == 12 + 6 - 1  # Both rings around him, less town.
    assert {"B11", "C11"} <= ends(state, "A11", 2)


def test_a11_a_cowboy_turns_at_most_once():
    state = position(cowboys={0: ["A11"]}, dice=(3, 0))
    assert not {"A10", "A12", "A21", "A22", "B10"} & ends(state, "A11", 3)


def test_a12_a_cowboy_crosses_or_turns_on_town_but_does_not_stop():
    state = position(cowboys={0: ["A11"], 1: ["A10", "B10"]}, dice=(2, 1))
    assert "town" not in ends(state, "A11", 1)
    assert {"C10", "B11", "C11"} <= ends(state, "A11", 2)
    with pytest.raises(ValueError, match="no action of this game"):
        state.game.parse_action("ride A11 town 1")


def test_a13_a_ride_ends_on_nothing_of_ones_own():
    state = position(
        cowboys={0: ["A13", "A14"], 1: ["A23"]},
        driven={"A66": "A12", "B66": "B20"},
        dice=(1, 0),
    )
    assert ends(state, "A13", 1) == {"A23", "A24", "B20", "B30"}
    assert "cannot end on your own" in refusal(state, "0: ride A13 A14 1")
    assert "cannot end on your own" in refusal(state, "0: ride A13 A12 1")


def test_a14_rustling_needs_a_free_start_field():
    full = position(cowboys={0: ["B55"]}, dice=(1, 0))
    assert "no free corral" in refusal(full, "0: ride B55 B66 1")

    roomy = position(cowboys={0: ["B55"]}, dice=(1, 0), driven={"A66": "A33", "A26": "A22"})
    play(roomy, "0: ride B55 B66 1")
    assert legal(roomy) == ["pen A26", "pen A66"]
    play(roomy, "0: pen A26")
    assert herd_on(roomy, "A26") == (1, "unknown")
    assert cowboys_of(roomy, 0) == ["B66"]


def test_a14_the_field_just_left_counts_as_free():
    state = position(cowboys={0: ["A26"]}, driven={"A26": "A22", "B66": "B60"}, dice=(2, 0))
    assert legal(play(state, "0: ride A26 B60 2")) == ["pen A26"]


def test_a14_a_herd_of_ones_own_colour_can_be_rustled_back():
    state = position(cowboys={0: ["B22"]}, driven={"A66": "B33"}, dice=(1, 0))
    assert verbs(play(state, "0: ride B22 B33 1")) == {"pen"}
