import pytest

from tests.games.abilene.positions import idle_turn, position, selling
from tests.support.playing import legal, play, told


def test_a19_the_others_guess_in_secret_and_then_the_herd_is_shown_and_gone():
    state = selling("A26")
    assert [legal(state, seat) for seat in range(3)] == [[], *[["believe", "doubt"]] * 2]
    play(state, "2: doubt")
    assert state.view(1)["sale"]["health"] == "unknown"
    assert told(state, 1) == []
    play(state, "1: believe")
    assert told(state)[:3] == ["Blue believes it.", "Yellow doubts it.", "The herd is sick!"]
    assert len(state.view(None)["herds"]) == 26
    assert state.view(None)["sold"][0]["health"] == "sick"


@pytest.mark.parametrize(
    ("herd", "price"), [("A66", 1000), ("A26", 1000), ("B66", 2000), ("C26", 2000)]
)
def test_a20_the_colour_sets_the_price_sick_or_not(herd, price):
    state = play(selling(herd), "1: believe", "2: doubt")  # The two stakes cancel out.
    assert state.cash[0] == 2000 + price


@pytest.mark.parametrize(
    ("herd", "guess", "gains"),
    [
        ("A66", "believe", [1000 - 1000, 500, 500]),
        ("A66", "doubt", [1000 + 1000, -500, -500]),
        ("B26", "believe", [2000 + 2000, -1000, -1000]),
        ("B26", "doubt", [2000 - 2000, 1000, 1000]),
    ],
)
def test_a21_wrong_guessers_pay_the_stake_and_right_ones_get_it(herd, guess, gains):
    state = play(selling(herd), f"1: {guess}", f"2: {guess}")
    assert [cash - 2000 for cash in state.cash] == gains


def test_a21_the_bank_pays_first_then_the_wrong_then_the_seller():
    state = play(selling("A66"), "1: believe", "2: doubt")
    assert told(state)[3:] == [
        "The bank pays Red $1,000.",
        "Yellow pays Red $500.",
        "Red pays Blue $500.",
    ]


def test_a21_without_sure_bets_whoever_has_seen_the_herd_sits_out():
    state = selling("B26", sure_bets=False)
    assert state.actors() == (2,)
    assert state.view(None)["seen_by"]["hand"] == [1]
    assert told(state)[-1] == "Blue has seen this herd, and may not bet on it."
    play(state, "2: doubt")
    assert [cash - 2000 for cash in state.cash] == [2000 - 1000, 0, 1000]
    assert selling("A66", sure_bets=False).actors() == (1, 2)


def test_a21_with_nobody_to_guess_the_herd_is_sold_at_once_and_for_good():
    state = selling("B26", players=2, sure_bets=False)
    assert state.cash == [4000, 2000]
    assert state.view(None)["sold"][0]["health"] == "sick"
    assert state.sealed


def test_a21_without_believed_pays_only_a_right_doubt_earns():
    healthy = play(selling("A66", believed_pays=False), "1: believe", "2: doubt")
    assert healthy.cash == [3500, 2000, 1500]
    sick = play(selling("A26", believed_pays=False), "1: believe", "2: doubt")
    assert sick.cash == [3000, 1500, 2500]


def test_a26_the_game_ends_once_the_last_sale_is_settled():
    state = play(selling("A66", herds_to_end=1, cash=[0, 0, 0]), "1: doubt", "2: believe")
    assert not state.is_over()
    play(state, "1: borrow")
    assert state.is_over()
    assert state.view(None)["ending"] == "sold"


@pytest.mark.parametrize("players", [2, 3])
def test_a27_the_game_ends_after_rounds_without_a_sale_and_warns_before(players):
    state, warnings = position(players=players, stall_rounds=6), []
    while not state.is_over():
        warnings.append(state.view(None)["stall_warning"])
        idle_turn(state)
    assert warnings == [rounds for rounds in (None, 5, 4, 3, 2, 1) for _ in range(players)]
    assert state.view(None)["ending"] == "stalled"


def test_a27_the_count_begins_again_after_the_turn_of_a_sale():
    state = play(selling("A66", stall_rounds=5), "1: believe", "2: believe")
    while not state.is_over():
        idle_turn(state)
    assert state.turn == 1 + 5 * 3


def test_g2_equal_scores_share_the_win():
    state = play(selling("A66", herds_to_end=1), "1: believe", "2: believe")
    assert (state.scores(), state.winners()) == ([2000, 2500, 2500], [1, 2])
