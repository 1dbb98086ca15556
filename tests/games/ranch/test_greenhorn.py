from random import Random

import pytest

import ranchtable
from tests.games.ranch.positions import (
    act,
    begun,
    dealt,
    game_of,
    goods,
    hexes,
    offered,
    position,
    rancher,
    standing,
    until,
)
from tests.support.playing import legal, play, played, refusal, told


def at_the_show(**setup):
    return until(position(**setup), "horses-prompt-enter")


def test_r5_eight_horses_lie_open_and_each_player_gets_a_tile_four_horses_and_goods():
    view = dealt(begun("greenhorn", players=3)).view(None)
    assert (len(set(view["display"])), view["deck"]) == (8, 57 - 8 - 3 * 4)
    assert [(len(r["horses"]), r["carrots"], r["boots"]) for r in view["ranchers"]] == [
        (4, 4, 4)
    ] * 3
    assert len({tile["id"] for tile in view["tiles"]}) == 3


@pytest.mark.parametrize("seed", range(5))
def test_r5_an_even_deal_gives_each_player_a_horse_from_each_quarter_of_the_deck(seed):
    game, rng = ranchtable.load("ranch-greenhorn", players=4, deal="even"), Random(seed)
    state = game.new_state()
    while state.actors() == (ranchtable.CHANCE,):
        state.apply(ranchtable.CHANCE, state.sample_chance(rng))
    worth = [(horse.trophies, sum(horse.dice)) for horse in game.horses]
    deck = sorted((worth[c] for c in range(57) if c not in state.display.slots), reverse=True)
    quarters = [deck[:12], deck[12:24], deck[24:36], deck[36:]]
    for cards in state.owned:
        assert [worth[c] in part for c, part in zip(cards, quarters, strict=True)] == [True] * 4


def test_r5_an_even_deal_refuses_a_horse_from_another_quarter():
    state = ranchtable.load("ranch-greenhorn", deal="even").new_state()
    while None in state.view(None)["display"]:
        state.apply(ranchtable.CHANCE, state.legal_actions(ranchtable.CHANCE)[0])
    assert len(state.chance_outcomes()) == 12
    assert "another part of the deck" in refusal(state, "*: deal bunny")


def test_r5_the_display_is_refilled_at_once():
    state = play(position(), "0: buy bo")
    assert state.view(None)["display"] == ["ada", None, "cy", "di"]
    assert play(state, "*: deal hop").view(None)["display"] == ["ada", "hop", "cy", "di"]


def test_r5_a_small_pack_is_shared_out_evenly():
    view = dealt(game_of("greenhorn", players=4).new_state()).view(None)
    assert [len(rancher["horses"]) for rancher in view["ranchers"]] == [2] * 4  # 11 cards for four


def test_r6_the_free_first_area_matches_a_horse_and_the_other_three_wait_in_the_stable():
    state = dealt(game_of("greenhorn").new_state())
    assert legal(state) == ["open hop", "open leap", "open soar", "open plod"]
    play(state, "0: open plod")
    assert (standing(state, "a5"), standing(state, "a0")) == ("plod", "hop leap soar")
    assert (rancher(state)["areas"], goods(state), state.actors()) == (["a5"], (4, 4), (1,))


def test_r7_one_main_action_with_free_actions_before_and_after():
    state = act(position(horses={0: "hop leap"}), "sell hop", "work 3 3", "sell leap")
    assert legal(state) == ["exchange carrots", "exchange boots", "end"]
    assert "used your main action" in refusal(state, "0: buy ada")


def test_r7_a_round_is_a_turn_each_and_two_shows_and_the_main_action_may_be_left_out():
    state = act(position(players=3), "end", "end", "end")
    assert told(state) == [
        "Yellow ends the turn with a main action unused.",
        "A jumping show begins!",
        "Nobody has a horse for this show.",
        "A dressage show begins!",
        "Nobody has a horse for this show.",
        "Round 2 of 2 begins.",
        "Red’s turn",
    ]


def test_r8_a_bought_horse_goes_to_a_matching_area_and_otherwise_to_the_stable():
    state = act(position(areas={0: "a2"}), "buy bo")
    assert (standing(state, "a2"), goods(state)) == ("bo", (0, 4))
    state = act(position(areas={0: "a1"}, horses={0: "leap@a1"}), "buy ada")
    assert standing(state, "a0") == "ada"


def test_r8_buying_needs_carrots_and_room():
    state = position(horses={0: "x y z"}, areas={0: "a2 a3"})
    assert offered(state, "buy") == ["bo"]
    assert "no canyon area with room" in refusal(state, "0: buy ada")
    assert "1 more carrot" in refusal(state, "0: buy cy")


def test_r9_unlocking_costs_boots_and_is_only_for_the_own_locked_areas():
    state = position(areas={0: "a1"})
    assert offered(state, "unlock") == ["a2", "a3"]
    assert "1 more boot" in refusal(state, "0: unlock a4")
    assert "open already" in refusal(state, "0: unlock a1")
    assert "Only an area" in refusal(state, "0: unlock a6")
    assert "not next to your stable" in refusal(state, "0: unlock b1")
    act(state, "unlock a2")
    assert (hexes(state)["a2"]["owner"], goods(state)) == (0, (4, 1))


def test_r10_working_gives_six_goods_in_any_mix():
    state = position()
    assert offered(state, "work") == ["0 6", "1 5", "2 4", "3 3", "4 2", "5 1", "6 0"]
    assert "add up to 6" in refusal(state, "0: work 6 1")
    assert goods(act(state, "work 5 1")) == (9, 5)


def test_r11_a_horse_moves_between_the_stable_and_a_matching_area_once_a_turn():
    state = position(areas={0: "a1 a2"}, horses={0: "leap@a1 soar hop"})
    assert offered(state, "move") == ["hop a2", "leap a0"]
    act(state, "move leap a0", "move soar a1")
    assert offered(state, "move") == ["hop a2"]
    assert "moved already" in refusal(state, "0: move soar a0")


def test_r11_no_horse_comes_back_to_a_full_stable():
    state = position(areas={0: "a1"}, horses={0: "leap@a1 x y z"})
    assert "stable is full" in refusal(state, "0: move leap a0")


def test_r12_a_sold_horse_brings_its_sale_value_and_is_discarded():
    state = act(position(areas={0: "a1"}, horses={0: "soar@a1"}), "sell soar")
    assert (goods(state), standing(state, "a1"), state.view(None)["discards"]) == ((7, 4), "", 1)
    assert "not your horse" in refusal(state, "0: sell ada")


def test_r13_two_of_one_good_buy_one_of_the_other():
    state = act(position(carrots=0, boots=5), "exchange boots", "exchange boots")
    assert goods(state) == (2, 1)
    assert offered(state, "exchange") == ["carrots"]
    assert goods(act(state, "exchange carrots")) == (0, 2)


@pytest.mark.parametrize(("show_dice", "winner"), [("best", 1), ("sum", 0)])
def test_r14_the_highest_roll_takes_the_prize(show_dice, winner):
    state = at_the_show(horses={0: "leap x", 1: "hop"}, show_dice=show_dice)
    assert legal(state) == ["enter leap"]
    play(state, "0: enter leap", "1: enter hop", "*: roll 4 4", "*: roll 5")
    assert (state.view(None)["shows"][0]["winner"], goods(state, winner)) == (winner, (7, 4))


def test_r14_those_tied_roll_again():
    state = at_the_show(horses={0: "leap", 1: "hop"})
    play(state, "0: enter leap", "1: enter hop", "*: roll 5 1", "*: roll 5")
    assert told(state)[-1] == "Red and Blue tie at 5 and roll again."
    assert goods(play(state, "*: roll 1 1", "*: roll 2"), 1) == (7, 4)


def test_r14_a_sole_entrant_wins_without_rolling_and_a_horse_may_enter_both_shows():
    state = at_the_show(horses={0: "hop"}, shows=["jumping carrots 3", "jumping boots 4"])
    assert goods(play(state, "0: enter hop", "0: enter hop")) == (7, 8)


def prize_horse(**setup):
    state = at_the_show(shows=["jumping horses 1", "dressage boots 3"] * 2, **setup)
    return play(state, "0: enter hop")


def test_r15_the_winner_may_sell_and_move_to_make_room_for_a_prize_horse():
    state = prize_horse(horses={0: "hop x y"}, areas={0: "a4"})
    assert legal(state) == [
        "take di",
        "move x a4",
        "move y a4",
        "sell hop",
        "sell x",
        "sell y",
        "decline",
    ]
    act(state, "move x a4", "take ada")
    assert (standing(state, "a0"), goods(state)) == ("hop y ada", (4, 4))


def test_r15_a_prize_horse_may_be_declined():
    state = act(prize_horse(horses={0: "hop"}), "decline")
    assert (rancher(state)["horses"], state.view(None)["round"]) == (["hop"], 2)


def test_r15_each_horse_may_move_once_for_a_gift_on_top_of_its_move_in_the_turn():
    setup = {"bonus": {"gift": "free_horse 2"}, "cards": "gift"}
    state = position("wrangler", horses={0: "hop x"}, areas={0: "a2 a4"}, **setup)
    act(state, "move hop a2", "play gift", "move hop a0", "move x a4")
    assert offered(state, "move") == []
    assert offered(act(state, "decline"), "move") == ["x a0"]


def test_r16_greenhorns_final_score():
    """Red:  3 horses (one stabled) + 1 trophy (soar) + 2 areas                = 6
    Blue: 2 horses + 4 trophies (champ 2, di 2) + 1 area, and no points for goods = 7
    """
    state = position(
        horses={0: "soar@a1 hop@a2 x", 1: "champ@b5 di"},
        areas={0: "a1 a2", 1: "b5"},
        display="ada",
        carrots=30,
    )
    until(state, "the end")
    assert state.score_parts() == [
        {"horses": 3, "trophies": 1, "areas": 2},
        {"horses": 2, "trophies": 4, "areas": 1},
    ]
    assert (state.scores(), state.winners()) == ([6, 7], [1])


@pytest.mark.parametrize(("boots", "winners"), [(3, [1]), (4, [0, 1]), (5, [0])])
def test_r16_the_most_goods_break_a_tie(boots, winners):
    assert until(position(boots=boots), "the end").winners() == winners


def test_r16_the_game_ends_after_the_fifth_rounds_shows():
    state = played(ranchtable.load("ranch-greenhorn", players=3), "random").replay()
    view = state.view(None)
    assert (view["phase"], view["round"], view["turn"]) == ("over", 5, 15)
    assert [show["status"] for show in view["shows"]] == ["held"] * 10
