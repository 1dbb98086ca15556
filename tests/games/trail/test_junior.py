import pytest

from tests.games.trail.positions import (
    FINISH,
    begun,
    display_of,
    horses_of,
    is_next_turn,
    landed,
    of_riders,
    position,
    ride,
)
from tests.support.playing import legal, play, refusal, told


def test_t3_riders_begin_on_the_start_without_horses_and_four_are_on_display():
    state = begun("trail-junior", players=3)
    view = state.view(None)
    assert of_riders(state, "field") == [0, 0, 0]
    assert of_riders(state, "horses") == [[], [], []]
    assert (len(set(view["display"])), view["deck"], view["foal_pile"]) == (4, 53, 0)


def test_t3_the_display_is_refilled_at_once_from_a_deck_with_foals_and_experts():
    state = play(landed("junior", "buy"), "0: take bo")
    assert {"deal tiny", "deal ace"} <= set(legal(state))
    assert refusal(state, "*: deal bo") == "That card is not in the pile. (rule G4)"
    assert display_of(play(state, "*: deal tiny")) == "ada tiny cy di"


def test_t3_with_an_empty_deck_the_place_stays_free():
    state = play(landed("junior", "buy", emptied=["deck"]), "0: take bo")
    assert display_of(state) == "ada - cy di"
    assert is_next_turn(state)


@pytest.mark.parametrize(
    ("level", "kind"), [("junior", "show"), ("beginner", "raffle"), ("cowboy", "raffle")]
)
def test_t3_a_contest_for_a_horse_is_skipped_if_the_display_is_empty(level, kind):
    state = landed(level, kind, display="", emptied=["deck"])
    assert "The display is empty, so there is no horse to be had." in told(state)
    assert is_next_turn(state)


def test_t4_occupied_fields_are_skipped_and_not_counted():
    state = play(position("junior", players=3, riders=[8, 9, 11]), "*: roll 3")
    assert of_riders(state, "field") == [13, 9, 11]
    assert state.events[1].message.args["path"] == [10, 12, 13]


def test_t4_the_finish_needs_no_exact_roll():
    state = play(position("junior", riders=[FINISH - 2, FINISH - 1]), "*: roll 6")
    assert of_riders(state, "field") == [FINISH, FINISH - 1]


def test_t5_everybody_rolls_one_die_and_those_tied_for_highest_roll_again():
    state = play(landed("junior", "show", players=3), "*: roll 5", "*: roll 2", "*: roll 5")
    assert told(state)[-1] == "Red and Yellow tie at 5 and roll again."
    play(state, "*: roll 1", "*: roll 2")  # Blue's 2 from before does not count.
    assert state.actors() == (2,)
    assert horses_of(play(state, "2: take di"), 2) == "di"


def test_t6_a_horse_swapped_with_the_display_takes_the_free_place():
    state = play(landed("junior", "swap", horses={0: "hop plod"}), "0: give hop", "0: take cy")
    assert (horses_of(state, 0), display_of(state)) == ("cy plod", "ada bo hop di")
    assert is_next_turn(state)


def test_t6_another_player_cannot_refuse_a_swap_and_nobody_may_skip_one():
    state = landed("junior", "swap", horses={0: "hop", 1: "champ"})
    assert refusal(state, "0: pass") == "You have to swap. (rule T6)"
    play(state, "0: give hop", "0: take champ")
    assert (horses_of(state, 0), horses_of(state, 1)) == ("champ", "hop")
    assert told(state)[0] == "Red swaps Hop for Blue’s Champ."


def test_t6_nothing_happens_if_there_is_nothing_to_swap():
    assert is_next_turn(landed("junior", "swap", horses={1: "hop"}))
    empty = {"display": "", "emptied": ["deck"], "gentle_swaps": True}
    assert is_next_turn(landed("junior", "swap", horses={0: "hop"}, **empty))


def test_t6_a_gentle_swap_may_be_skipped_and_is_only_with_the_display():
    state = landed("junior", "swap", horses={0: "hop", 1: "champ"}, gentle_swaps=True)
    assert is_next_turn(play(state.copy(), "0: pass"))
    assert legal(play(state, "0: give hop")) == ["take ada", "take bo", "take cy", "take di"]


@pytest.mark.parametrize("kind", ["market", "buy", "raffle", "foal"])
def test_t7_these_fields_give_a_horse_from_the_display(kind):
    state = landed("junior", kind, horses={1: "hop"})
    assert legal(state, 0) == ["take ada", "take bo", "take cy", "take di"]
    assert horses_of(play(state, "0: take di"), 0) == "di"
    assert is_next_turn(landed("junior", kind, display="", emptied=["deck"]))


@pytest.mark.parametrize("kind", ["carrot", "place"])
def test_t8_carrot_and_place_fields_do_nothing(kind):
    state = landed("junior", kind)
    assert is_next_turn(state)
    assert of_riders(state, "carrots") == [0, 0]


def test_t9_the_first_at_the_finish_takes_two_horses_and_the_game_ends():
    state = play(landed("junior", "finish"), "0: take ada", "*: deal hop")
    assert not state.is_over()
    play(state, "0: take hop", "*: deal x")
    assert state.is_over()
    assert horses_of(state, 0) == "ada hop"


def test_t9_the_prize_is_an_option_and_no_more_than_there_is():
    assert landed("junior", "finish", finish_prize=0).is_over()
    state = landed("junior", "finish", finish_prize=4, display="ada", emptied=["deck"])
    assert play(state, "0: take ada").is_over()


def test_t10_the_most_horses_wins_whatever_they_show():
    horses = {0: "champ soar", 1: "x y z", 2: "hop plod tiny"}
    state = position("junior", players=3, riders=[FINISH - 1, 0, 0], horses=horses, finish_prize=0)
    assert (ride(state, 1).scores(), state.winners()) == ([2, 3, 3], [1, 2])
