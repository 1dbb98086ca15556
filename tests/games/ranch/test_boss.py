import pytest

from ranchtable import CHANCE
from ranchtable.games.ranch.game import RanchBoss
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
from tests.support.playing import details, legal, play, refusal, told


def boss(**setup):
    return position("boss", **setup)


def test_r20_ten_of_the_sixteen_show_cards_are_laid_by_chance():
    state = begun("boss")
    assert "show fence-hop" not in legal(play(state, "*: show fence-hop"))
    shows = dealt(state).view(None)["shows"]
    assert (shows[0]["id"], len({show["id"] for show in shows})) == ("fence-hop", 10)


def cards_to_lay(pack):
    state, counts = RanchBoss(2, {}, pack).new_state(), []
    while legal(state)[0].startswith("show"):
        counts.append(len(legal(state)))
        play(state, f"*: {legal(state)[0]}")
    return counts, [state.game.shows[show].horses for show in state.schedule]


def test_r20_the_last_round_is_ridden_for_horses_from_the_second_pack_on():
    assert cards_to_lay(None) == ([11, 10, 9, 8, 7, 6, 5, 4, 5, 4], [0] * 8 + [1, 1])
    assert cards_to_lay({"version": 1})[0] == list(range(16, 6, -1))


@pytest.mark.parametrize(("finals", "counts"), [(1, [3, 2, 1, 1]), (3, [1, 3, 2, 1])])
def test_r20_finals_and_other_cards_stand_in_for_each_other(finals, counts):
    show = {"discipline": "racing", "boots": 3}
    cards = [{**show, "name": f"s{number}", "final": number < finals} for number in range(4)]
    pack = {"version": 2, "ranch_shows": {"cards": cards}, "ranch_rules": {"rounds": 2}}
    assert cards_to_lay(pack)[0] == counts


def test_r21_each_picks_an_employee_in_seat_order_and_the_rest_form_the_pool():
    state = play(dealt(begun("boss")), "0: hire scout")
    assert "from the pool" in refusal(state, "1: hire scout")
    play(state, "1: hire dealer")
    assert [rancher(state, seat)["employee"] for seat in (0, 1)] == ["scout", "dealer"]
    assert state.view(None)["pool"] == ["builder", "farmhand", "trainer", "breeder"]


def test_r22_six_are_drafted_and_nothing_shows_until_all_have_discarded_two():
    state = until(begun("boss"), "ranch-prompt-discard")
    red, blue = (state.view(seat)["draft"]["kept"] for seat in (0, 1))
    assert (len(red), len(blue)) == (6, 6)
    play(state, f"0: discard {red[0]}", f"1: discard {blue[0]}", f"1: discard {blue[1]}")
    assert not any(f"'{card}'" in str(state.view(None)) for card in red + blue)
    play(state, f"0: discard {red[1]}")
    assert set(rancher(state, 0)["horses"]) == set(red[2:])
    assert {event.told_to(None)["args"].get("card") for event in state.events} >= {*red, *blue}
    assert state.view(None)["discards"] == 4


def placing(players=2):
    return until(game_of("boss", players).new_state(), "ranch-prompt-place")


def test_r23_tiles_are_placed_in_any_rotation_next_to_the_map():
    state = placing(players=3)
    assert offered(state, "place") == [f"0 0 {rotation}" for rotation in range(6)]
    play(state, "0: place 0 0 1")
    places = {(place["x"], place["y"]) for place in state.view(None)["placing"]["places"]}
    assert places == {(3, 1), (-3, -1), (2, 3), (-2, -3), (-1, 2), (1, -2)}
    assert "free place next to the map" in refusal(state, "1: place 6 2 0")
    assert details(state, "place 3 1 3")["hexes"]["b1"] == [2, 1]
    play(state, "1: place 3 1 3")
    assert len(offered(state, "place")) == 8 * 6
    assert [(hexes(state)[h]["x"], hexes(state)[h]["y"]) for h in ("a1", "b1")] == [(1, 1), (2, 1)]


def test_r23_the_last_to_place_is_the_first_to_claim_any_stable_and_open_an_area_there():
    state = play(placing(), "0: place 0 0 0", "1: place 3 1 3")
    assert legal(state, 1) == ["claim a0", "claim b0"]
    act(play(state, "1: claim a0"), legal(state, 1)[0])
    assert (rancher(state, 1)["stable"], rancher(state, 1)["areas"][0][0]) == ("a0", "a")
    assert legal(state, 0) == ["claim b0"]
    assert "belongs to seat 1" in refusal(state, "0: claim a0")


def test_r24_an_area_next_to_an_own_one_is_claimed_whichever_tile_it_is_on():
    assert "not next to" in refusal(boss(), "0: unlock b1")
    assert offered(boss(areas={0: "a1", 1: "b2"}), "unlock") == ["a2", "a3", "b1"]
    state = act(boss(areas={0: "a1"}), "unlock b1")
    assert (hexes(state)["b1"]["owner"], state.scores()) == (0, [2, 0])


def test_r24_nobody_owns_more_than_six_areas():
    state = boss(areas={0: "a1 a2 a3 a4 a5 b1"})
    assert "more than 6 areas" in refusal(state, "0: unlock b2")
    assert rancher(state)["ownership_markers"] == 0


def test_r8_the_player_chooses_between_two_matching_areas():
    state = act(boss(areas={0: "a1 b1"}), "buy ada")
    assert (legal(state), rancher(state)["unhoused"]) == (["house a1", "house b1"], ["ada"])
    assert standing(act(state, "house b1"), "b1") == "ada"


def test_r25_a_boarded_horse_costs_a_carrot_takes_up_room_and_still_scores_for_its_owner():
    state = boss(areas={1: "b1"}, horses={0: "soar leap", 1: "ace"})
    assert offered(state, "board") == ["leap b1", "soar b1"]
    act(state, "board soar b1")
    assert (goods(state, 0), goods(state, 1), state.scores()) == ((3, 4), (5, 4), [3, 1])
    assert hexes(state)["b1"]["horses"] == [{"card": "soar", "seat": 0, "boarded": True}]
    assert "moved already" in refusal(state, "0: move soar a0")
    assert offered(act(state, "end", "hire scout"), "move") == []


def test_r25_there_are_two_markers_and_one_comes_back_with_a_return_or_a_sale():
    def full():
        return boss(areas={1: "b2 b4"}, horses={0: "x@b4 y@b4 hop"})

    assert "no boarding marker" in refusal(full(), "0: board hop b2")
    assert offered(act(full(), "sell x"), "board") == ["hop b2"]
    assert offered(act(full(), "move x a0"), "board") == ["hop b2"]


def test_r25_only_a_stabled_horse_is_boarded_and_the_fee_must_be_there():
    setup = {"areas": {0: "a2", 1: "b2"}, "horses": {0: "hop@a2 tiny"}}
    assert "in your stable" in refusal(boss(**setup), "0: board hop b2")
    assert "1 more carrot" in refusal(boss(**setup, carrots=0), "0: board tiny b2")


def test_r15_boarding_makes_room_for_a_prize_horse():
    shows = ["jumping horses 1", "dressage boots 3"]
    state = until(boss(areas={1: "b4"}, horses={0: "hop x y"}, shows=shows), "ranch-prompt-gift")
    assert offered(state, "take") == []
    assert standing(act(state, "board x b4", "take di"), "a0") == "hop y di"


def test_r26_markers_are_won_from_a_reserve_of_six():
    shows = ["jumping markers 2", "jumping markers 2"]
    state = until(boss(horses={0: "hop"}, markers=3, shows=shows), "horses-prompt-enter")
    assert rancher(act(state, "enter hop"))["upgrade_markers"] == 5
    assert rancher(act(state, "enter hop"))["upgrade_markers"] == 6


def test_r26_each_marker_takes_two_boots_off_down_to_nothing():
    assert "no upgrade marker" in refusal(boss(), "0: unlock a2 1")
    state = boss(markers=3, boots=1)
    assert offered(state, "unlock") == ["a1 1", "a2 1", "a2 2", "a3 2", "a4 2", "a4 3", "a5 3"]
    act(state, "unlock a2 2")
    assert (goods(state), rancher(state)["upgrade_reserve"]) == ((4, 1), 5)


def test_r27_the_own_employee_is_free_and_another_players_costs_two_goods():
    state = boss(carrots=1)
    assert offered(state, "use") == ["dealer", "builder boots"]
    assert "pool do not work" in refusal(state, "0: use scout")
    act(state, "use dealer", "use builder boots")
    assert (goods(state, 0), goods(state, 1)) == ((1, 2), (4, 6))
    assert offered(state, "use") == []


def test_r29_a_turn_ends_with_a_swap_for_a_different_employee():
    state = act(boss(), "end")
    assert offered(state, "hire") == ["farmhand", "trainer", "scout", "breeder"]
    act(state, "hire scout")
    assert (rancher(state)["employee"], state.active) == ("scout", 1)
    assert "dealer" in state.view(None)["pool"]


@pytest.mark.parametrize(("version", "swaps"), [(1, 4), (2, 3)])
def test_r29_from_rules_version_two_the_last_turn_has_no_swap(version, swaps):
    state, hires = boss(version=version, rules={"rounds": 2}, shows=["racing boots 3"] * 4), 0
    while not state.is_over():
        if "end" in legal(state):
            act(state, "end")
        else:
            hires += 1
            act(state, f"hire {offered(state, 'hire')[0]}")
    assert hires == swaps


CARDS = dict.fromkeys("pqrstuv", "points 1 if horses 1") | {"easy": "points 2"}


def test_r30_one_open_card_a_turn_and_it_is_replaced_at_once():
    state = act(boss(bonus=CARDS, cards="p easy q r", horses={0: "x"}), "play easy")
    assert play(state, "*: draw v").view(None)["bonus_display"] == ["p", "v", "q", "r"]
    assert "used a bonus card" in refusal(state, "0: play p")
    assert "refresh" not in legal(state)
    act(state, "end", "hire scout")
    assert (state.actors(), rancher(state, 1)["hand_size"]) == ((1,), 0)


def test_r30_a_player_who_can_use_none_may_have_all_four_replaced_once():
    assert "can use one" in refusal(boss(bonus=CARDS, cards="p q r easy"), "0: refresh")
    state = act(boss(bonus=CARDS, cards="p q r s"), "refresh")
    assert legal(state, CHANCE) == ["draw t", "draw u", "draw v", "draw easy"]
    assert "only once a turn" in refusal(dealt(state), "0: refresh")
    assert offered(state, "play") == ["easy"]


def test_r31_the_winner_of_the_second_show_starts_the_next_round():
    state = until(boss(horses={0: "hop", 1: "champ leap"}), "horses-prompt-roll")
    play(state, "*: roll 6", "*: roll 1 1", "1: enter champ")
    assert "Blue becomes the start player." in told(state)
    assert (state.view(None)["start_player"], state.actors()) == (1, (1,))
    assert until(state, "horses-prompt-enter").actors() == (1,)


def test_r31_the_start_player_stays_if_nobody_entered_the_second_show():
    state = act(until(boss(horses={1: "hop"}), "horses-prompt-enter"), "enter hop")
    assert (state.view(None)["round"], state.actors()) == (2, (0,))


def test_r32_bosss_final_score():
    """Red:  the feathers x and y (boarded) and the apples soar and hop are friends: 4 horses
    + 1 trophy. 5 areas, but two are red and none silver, so no 2 more. A card for 2 points. = 12
    Blue: the clovers champ and plod are friends: 2 horses + 2 trophies. 2 areas, and nothing
    for the guest in one of them. = 6
    """
    state = boss(
        horses={0: "x@a4 y@b4 soar@b1 hop", 1: "champ@b5 plod"},
        areas={0: "a1 a2 a3 a4 b1", 1: "b4 b5"},
        bonus={"easy": "points 2"},
        cards="easy",
    )
    until(act(state, "play easy"), "the end")
    assert state.score_parts() == [
        {"horses": 4, "trophies": 1, "areas": 5, "full_ranch": 0, "bonus": 2},
        {"horses": 2, "trophies": 2, "areas": 2, "full_ranch": 0, "bonus": 0},
    ]
    assert (state.scores(), state.winners()) == ([12, 6], [0])
