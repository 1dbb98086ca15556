from ranchtable import CHANCE
from tests.games.abilene.positions import cowboys_of, ends, idle_turn, position, verbs
from tests.support.playing import legal, play, refusal, told


def duel_on(field, start, dice=(1, 0), others=(), **setup):
    """Seat 0 has ridden one step onto seat 1's cowboy."""
    state = position(cowboys={0: [start, *others], 1: [field, "B60"]}, dice=dice, **setup)
    return play(state, f"0: ride {start} {field} 1")


def test_a15_the_higher_die_holds_the_field_and_ties_roll_again():
    state = play(duel_on("C33", "C22"), "*: duel 4 4")
    assert state.actors() == (CHANCE,)
    assert "C33" in cowboys_of(play(state.copy(), "*: duel 1 0"), 0)
    assert "C33" in cowboys_of(play(state.copy(), "*: duel 4 5"), 1)


def test_a16_a_loser_at_home_flees_to_a_hat_of_his_choice():
    state = play(duel_on("B33", "B22", driven={"B66": "B24"}), "*: duel 5 0")
    assert legal(state, 1) == ["flee B42", "flee B44"]
    assert cowboys_of(play(state, "1: flee B44"), 1) == ["B44", "B60"]


def test_a16_a_loser_elsewhere_is_out_and_the_contested_field_decides():
    state = play(duel_on("B30", "A13"), "*: duel 0 5")  # The attacker came from home.
    assert "Red’s cowboy has lost far from home and is out of the game." in told(state)
    assert state.cowboys_in_play(0) == 0


def test_a16_a_loser_among_the_strays_is_shot():
    assert cowboys_of(play(duel_on("C33", "C22", players=2), "*: duel 3 2"), 1) == ["B60"]


def test_a16_an_attacker_who_fled_has_moved():
    state = play(duel_on("A33", "A22", dice=(1, 1), others=["A60"]), "*: duel 0 1", "0: flee A44")
    assert "already ridden" in refusal(state, "0: ride A44 A55 1")
    assert ends(state, "A60", 1)


def test_a17_without_a_free_hat_he_waits_counts_as_in_play_and_must_return():
    hats_taken = {"B26": "B24", "B36": "B42", "B46": "B44"}
    state = play(duel_on("B33", "B22", driven=hats_taken), "*: duel 5 0")
    assert state.view(None)["ranchers"][1]["waiting_cowboys"] == 1
    assert verbs(state) == {"drive"}  # No hat is free yet, and with two in play nobody is hired.

    play(state, "1: drive B44 B43 1", "1: drive B66 B44 2")
    idle_turn(idle_turn(idle_turn(state)))
    play(state, "1: drive B44 B45 1", "1: drive B65 B54 1", "1: drive B64 B53 1", "*: roll 0 0")
    assert cowboys_of(state, 1) == ["B60"]  # A hat freed in mid-turn has to wait.

    idle_turn(idle_turn(state))
    assert legal(state, 1) == ["flee B44"]
    play(state, "1: flee B44")
    assert verbs(state) == {"drive"}
    assert {"field": "B44", "seat": 1, "moved": False} in state.view(None)["cowboys"]
