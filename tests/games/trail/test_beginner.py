import pytest

from tests.games.trail.positions import (
    begun,
    display_of,
    game_of,
    horses_of,
    is_next_turn,
    landed,
    of_riders,
    position,
    ride,
)
from tests.support.playing import legal, play, refusal, told


def test_t11_each_player_begins_with_four_carrots():
    assert of_riders(begun("trail-beginner", players=4), "carrots") == [4, 4, 4, 4]


def test_t12_foals_have_their_own_pile_and_experts_leave_the_deck():
    view = begun("trail-beginner").view(None)
    assert (view["deck"], view["foal_pile"]) == (40 - 4, 9)
    assert not {"deal ace", "deal tiny"} & set(legal(game_of("beginner").new_state()))


def test_t12_a_foal_is_a_horse_and_may_reach_the_display_by_a_swap():
    state = landed("beginner", "swap", horses={0: "tiny"}, swaps=True)
    assert state.scores() == [1, 0]
    assert display_of(play(state, "0: give tiny", "0: take ada")) == "tiny bo cy di"


def test_t13_the_direction_is_chosen_after_the_roll_and_back_skips_riders_too():
    state = play(position("beginner", riders=[12, 10]), "*: roll 2")
    assert legal(state) == ["forward", "back"]
    assert of_riders(play(state, "0: back"), "field") == [9, 10]
    assert of_riders(state, "back_moves") == [2, 3]


def test_t13_back_must_fit_without_reaching_the_start():
    assert "back" in legal(play(position("beginner", riders=[4, 0]), "*: roll 3"))
    assert "back" not in legal(play(position("beginner", riders=[4, 0]), "*: roll 4"))
    crowded = play(position("beginner", riders=[4, 2]), "*: roll 3")
    assert refusal(crowded, "0: back") == "There are too few free fields behind you. (rule T13)"


def test_t13_moves_back_run_out():
    state = play(position("beginner", riders=[13, 8], back_moves=1), "*: roll 1", "0: back")
    play(ride(state, 1), "*: roll 1")
    assert refusal(state, "0: back") == "You have no backward rides left. (rule T13)"


def jumping_show(horses, **setup):
    return landed("beginner", "show", horses=horses, **setup)


def test_t14_each_enters_a_horse_of_the_discipline_and_the_best_die_wins_two_carrots():
    state = jumping_show({0: "hop soar plod", 1: "champ", 2: "leap"}, players=3)
    assert legal(state, 0) == ["enter hop", "enter soar"]
    assert refusal(state, "0: enter plod") == "That horse does not compete in jumping. (rule T14)"
    play(state, "0: enter soar", "2: enter leap", "*: roll 4 4", "*: roll 4", "*: roll 1 5")
    assert of_riders(state, "carrots") == [4, 4, 6]


def test_t14_with_the_option_the_total_counts():
    state = jumping_show({0: "soar", 1: "leap"}, show_dice="sum")
    play(state, "0: enter soar", "1: enter leap", "*: roll 4 4", "*: roll 4", "*: roll 6 5")
    assert of_riders(state, "carrots") == [6, 4]


def test_t14_picking_begins_with_the_active_player():
    state = position("beginner", players=3, riders=[8, 0, 0], horses={0: "hop", 1: "leap"})
    assert ride(ride(state, 1), 1).actors() == (1,)
    assert play(state, "1: enter leap").actors() == (0,)


def test_t14_those_tied_roll_all_their_dice_again():
    state = play(jumping_show({0: "leap", 1: "hop"}), "0: enter leap", "1: enter hop")
    play(state, "*: roll 6 1", "*: roll 6", "*: roll 2 2", "*: roll 3")
    assert of_riders(state, "carrots") == [4, 6]


@pytest.mark.parametrize(("version", "roll"), [(1, "roll 1 1"), (2, "roll 1")])
def test_g6_from_rules_version_two_the_third_tie_leaves_one_die_each(version, roll):
    state = play(jumping_show({0: "leap", 1: "hop"}), "0: enter leap", "1: enter hop")
    state.game.rules = version
    for _ in range(3):
        play(state, "*: roll 6 1", "*: roll 6")
    assert legal(state)[0] == roll
    assert ("only one die" in told(state)[-1]) == (version == 2)
    play(state, f"*: {roll}", "*: roll 3")
    assert of_riders(state, "carrots") == [4, 6]


def test_t14_a_sole_entrant_wins_without_rolling_and_with_none_nothing_happens():
    alone = play(jumping_show({1: "hop"}), "1: enter hop")
    assert of_riders(alone, "carrots") == [4, 6]
    assert is_next_turn(alone)
    nobody = jumping_show({0: "plod"})
    assert "Nobody has a horse for this show." in told(nobody)
    assert of_riders(nobody, "carrots") == [4, 4]


def test_t15_the_market_offers_what_the_player_can_afford_or_nothing():
    state = landed("beginner", "market", horses={1: "plod hop"}, carrots=[5, 0])
    assert legal(state) == ["buy ada", "buy bo", "buy cy", "buy plod", "buy-foal", "pass"]
    assert refusal(state, "0: buy di") == "You need 3 more carrots. (rule T15)"
    assert refusal(state, "0: buy hop") == "You need 1 more carrot. (rule T15)"
    assert is_next_turn(play(state.copy(), "0: pass"))
    assert of_riders(play(state, "0: buy bo", "*: deal x"), "carrots") == [1, 0]
    assert is_next_turn(state)


def test_t15_an_unseen_foal_costs_two():
    state = play(landed("beginner", "market"), "0: buy-foal", "*: deal wee")
    assert (horses_of(state, 0), of_riders(state, "carrots")) == ("wee", [2, 4])


def test_t15_another_players_horse_costs_three_more_paid_to_them():
    state = play(landed("beginner", "market", horses={1: "plod"}, carrots=[6, 1]), "0: buy plod")
    assert of_riders(state, "horses") == [["plod"], []]
    assert of_riders(state, "carrots") == [1, 6]


def test_t15_without_forced_sales_other_players_keep_their_horses():
    state = landed("beginner", "market", horses={1: "plod"}, carrots=[5, 0], forced_sales=False)
    assert legal(state) == ["buy ada", "buy bo", "buy cy", "buy-foal", "pass"]
    assert refusal(state, "0: buy plod") == "That horse is not for sale here. (rule T15)"


def test_t15_no_foal_is_offered_from_an_empty_pile_and_nothing_without_carrots():
    state = landed("beginner", "market", emptied=["foals"])
    assert refusal(state, "0: buy-foal") == "There are no foals left. (rule G4)"
    assert is_next_turn(landed("beginner", "market", carrots=[1, 4]))


def test_t16_whoever_can_afford_a_display_horse_must_buy_one():
    state = landed("beginner", "buy", horses={1: "plod"}, carrots=[7, 0])
    assert legal(state) == ["buy ada", "buy bo", "buy cy"]
    assert refusal(state, "0: pass") == "You can afford a horse, so you have to buy one. (rule T16)"
    assert of_riders(play(state, "0: buy cy"), "carrots") == [2, 0]


def test_t16_without_the_carrots_or_a_display_nothing_is_bought():
    assert "Red cannot afford a horse." in told(landed("beginner", "buy", carrots=[1, 4]))
    assert is_next_turn(landed("beginner", "buy", display="", emptied=["deck"]))


def test_t17_in_a_raffle_the_higher_of_two_dice_counts_and_only_the_tied_roll_on():
    state = landed("beginner", "raffle", players=3, show_dice="sum")
    play(state, "*: roll 5 5", "*: roll 1 6", "*: roll 6 2", "*: roll 3 1", "*: roll 2 2")
    assert horses_of(play(state, "1: take di"), 1) == "di"


def test_t18_a_foal_field_gives_a_foal_while_there_are_any():
    state = landed("beginner", "foal")
    assert legal(state) == ["deal tiny", "deal wee"]
    assert horses_of(play(state, "*: deal tiny"), 0) == "tiny"
    assert "There are no foals left." in told(landed("beginner", "foal", emptied=["foals"]))


def test_t19_a_carrot_field_gives_the_carrots_shown():
    assert of_riders(landed("beginner", "carrot"), "carrots") == [7, 4]


@pytest.mark.parametrize("kind", ["place", "swap"])
def test_t19_other_fields_do_nothing(kind):
    state = landed("beginner", kind, horses={0: "hop"})
    assert is_next_turn(state)
    assert (horses_of(state, 0), of_riders(state, "carrots")) == ("hop", [4, 4])


def test_t20_the_game_ends_at_the_finish_with_no_prize_unless_the_option_gives_one():
    assert landed("beginner", "finish").is_over()
    state = landed("cowboy", "finish", finish_prize=1)
    assert play(state, "0: take di", "*: deal x").is_over()


def test_t21_a_horse_scores_one_and_a_trophy_two():
    state = position("beginner", horses={0: "champ soar tiny", 1: "x y"})
    assert state.score_parts() == [{"horses": 3, "trophies": 6}, {"horses": 2, "trophies": 0}]
