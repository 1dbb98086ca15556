from tests.games.trail.positions import horses_of, is_next_turn, landed, of_riders, position, ride
from tests.support.playing import legal, play, refusal, told


def test_t22_a_horse_of_its_terrain_clears_an_obstacle_for_one_carrot():
    state = landed("cowboy", "place", horses={0: "hop tiny"})  # Both are green.
    assert of_riders(state, "carrots") == [5, 4]
    assert is_next_turn(state)


def test_t22_any_other_rider_pays_two_carrots_if_they_have_them_and_want_to():
    state = landed("cowboy", "place", horses={0: "leap"})
    assert legal(state) == ["pay", "wait"]
    assert of_riders(play(state, "0: pay"), "carrots") == [2, 4]
    poor = landed("cowboy", "place", carrots=[1, 4])
    assert refusal(poor, "0: pay") == "You need 1 more carrot. (rule T22)"


def test_t22_a_rider_misses_one_turn_and_the_field_does_not_act_again():
    state = play(landed("cowboy", "place"), "0: wait")
    play(ride(state, 6), "*: deal wee")
    assert told(state)[-3:] == ["Red’s turn", "Red misses this turn.", "Blue’s turn"]
    ride(state, 1)
    assert (state.active, legal(state)[0]) == (0, "roll 1")
    assert of_riders(state, "carrots")[0] == 4


def test_t22_a_rider_who_misses_a_turn_still_joins_shows_and_raffles():
    state = play(landed("cowboy", "place", horses={0: "leap"}), "0: wait")
    assert legal(ride(state.copy(), 1), 0) == ["enter leap"]
    assert legal(ride(state, 5), 0) == ["join", "pass"]


def test_t23_others_buy_in_clockwise_and_the_winner_takes_a_horse_and_the_stakes():
    state = play(landed("cowboy", "raffle", players=4), "1: join", "2: pass", "3: join")
    assert state.view(None)["prize"] == {"horse": True, "carrots": 2}
    play(state, "*: roll 1 2", "*: roll 3 3", "*: roll 4 1", "3: take di")
    assert (horses_of(state, 3), of_riders(state, "carrots")) == ("di", [4, 3, 4, 5])


def test_t23_a_player_without_a_carrot_is_not_asked_and_a_sole_entrant_does_not_roll():
    state = play(landed("cowboy", "raffle", players=3, carrots=[0, 0, 1]), "2: pass")
    assert legal(state, 0) == ["take ada", "take bo", "take cy", "take di"]


def test_t24_horses_trophies_and_friendship_sets_score():
    # Red has four apples and a lone clover, and Blue three feathers and a lone clover.
    state = position("cowboy", horses={0: "hop leap soar tiny champ", 1: "x y z plod"})
    assert state.score_parts() == [
        {"horses": 5, "trophies": 3, "friends": 4},
        {"horses": 4, "trophies": 0, "friends": 3},
    ]
    assert position("cowboy", horses={0: "plod champ x y"}).scores() == [4 + 2 + 2 + 2, 0]


def test_house_rules_change_the_numbers():
    rules = {"starting_carrots": 9, "obstacle_toll": 7, "friend_points": 5, "display_size": 5}
    state = landed("cowboy", "place", rules=rules, horses={0: "x y"})
    assert of_riders(play(state, "0: pay"), "carrots") == [2, 9]
    assert state.scores() == [2 + 10, 0]
    assert len(state.view(None)["display"]) == 5
