from random import Random

import pytest

from ranchtable import CHANCE
from tests.games.ranch.positions import (
    act,
    begun,
    dealt,
    game_of,
    offered,
    position,
    rancher,
    until,
)
from tests.support.playing import legal, play, refusal, told


def drafting():
    """Red is dealt hop, leap, soar and plod. Blue is dealt champ, x, y and z."""
    return dealt(game_of("wrangler").new_state())


def test_r17_all_keep_one_at_once_and_pass_the_rest_on():
    state = drafting()
    assert state.actors() == (0, 1)
    assert "not among those" in refusal(state, "0: keep champ")
    play(state, "1: keep champ")
    assert state.view(0)["draft"]["pack"] == ["hop", "leap", "soar", "plod"]
    play(state, "0: keep soar")
    assert legal(state, 0) == ["keep x", "keep y", "keep z"]
    assert legal(state, 1) == ["keep hop", "keep leap", "keep plod"]


def test_r17_kept_cards_are_secret_until_the_draft_ends():
    state = act(drafting(), "keep soar", "keep champ", "keep z", "keep hop", "keep plod", "keep x")
    assert state.view(0)["draft"]["kept"] == ["soar", "z", "plod"]
    assert "soar" not in str([state.view(1), state.view(None)])
    act(state, "keep y", "keep leap")
    assert rancher(state, 0)["horses"] == ["soar", "plod", "y", "z"]
    assert rancher(state, 1)["horses"] == ["hop", "leap", "champ", "x"]


def test_r17_packs_go_to_the_next_seat():
    state = dealt(begun("wrangler", players=3))
    before = [state.view(seat)["draft"]["pack"] for seat in range(3)]
    act(state, *(f"keep {pack[0]}" for pack in before))
    assert [state.view(seat)["draft"]["pack"] for seat in (1, 2, 0)] == [p[1:] for p in before]


def test_r18_a_turn_begins_with_a_card_that_only_its_player_sees():
    state = act(position("wrangler", bonus={"one": "points 1", "two": "points 2"}), "end")
    assert legal(state, CHANCE) == ["draw one", "draw two"]
    play(state, "*: draw two")
    assert (told(state, 1), told(state, 0)) == (["Blue draws “two”."], ["Blue draws a bonus card."])
    assert [state.view(seat)["hand"] for seat in (0, 1, None)] == [[], ["two"], []]
    assert rancher(state, 1)["hand_size"] == 1


def test_r18_any_number_may_be_played_and_only_played_cards_score():
    cards = {"one": "points 1", "two": "points 2", "four": "points 4"}
    state = act(position("wrangler", bonus=cards, cards="one two four"), "play two", "play one")
    assert (rancher(state)["played"], state.scores()) == (["two", "one"], [3, 0])
    assert offered(state, "work")
    assert "waiting for" in refusal(act(state, "end"), "0: play four")


def test_r19_wranglers_final_score():
    """Red:  the apples soar, leap and hop are friends: 3 horses + 1 trophy (soar).
    Champ is alone, so neither he nor his 2 trophies count. 5 areas + 2 for all terrains = 11
    Blue: the suns cy and di are friends: 2 horses + 3 trophies, and 1 area. x is alone. = 6
    Red also plays a card for 2 points, and keeps one for 4 in hand, which makes 13.
    """
    state = position(
        "wrangler",
        horses={0: "soar@a1 hop@a2 leap champ", 1: "cy@b3 di x"},
        areas={0: "a1 a2 a3 a4 a5", 1: "b3"},
        display="ada",
        bonus={"two": "points 2", "four": "points 4"},
        cards="two four",
    )
    until(act(state, "play two"), "the end")
    assert state.score_parts() == [
        {"horses": 3, "trophies": 1, "areas": 5, "full_ranch": 2, "bonus": 2},
        {"horses": 2, "trophies": 3, "areas": 1, "full_ranch": 0, "bonus": 0},
    ]
    assert (state.scores(), state.winners()) == ([13, 6], [0])


def drafts_imagined_by(state, seat, count=200):
    rng, perspective = Random(1), state.perspective(seat)
    worlds = (perspective.sample_world(rng) for _ in range(count))
    return [[world.view(s)["draft"] for s in range(state.game.players)] for world in worlds]


def test_a_seat_knows_what_its_only_rival_took_from_a_pack_that_came_back():
    state = act(drafting(), "keep soar", "keep champ", "keep z", "keep hop")
    blues = [blue for _, blue in drafts_imagined_by(state, 0)]
    assert {(blue["kept"][1], *blue["pack"]) for blue in blues} == {("hop", "x", "y")}
    # Red never saw Blue's first pick, which may be any card that Red has not seen.
    assert {blue["kept"][0] for blue in blues} == {"champ", "ace", "tiny", "wee"}


@pytest.mark.slow
def test_a_seat_knows_which_cards_went_missing_but_not_who_took_which():
    state = dealt(begun("boss", players=3))
    dealt(act(state, "hire dealer", "hire builder", "hire scout"))
    first, *passed = state.view(0)["draft"]["pack"]
    for _ in range(3 * 3):
        act(state, legal(state)[0])
    assert state.view(0)["draft"]["kept"][0] == first
    takers = {
        (blue["kept"][1], yellow["kept"][2]) for _, blue, yellow in drafts_imagined_by(state, 0)
    }
    assert takers == {(passed[0], passed[1]), (passed[1], passed[0])}


def test_an_imagined_hand_is_any_of_the_cards_that_the_seat_has_not_seen():
    cards = dict.fromkeys(("held", "shown", "one", "two"), "points 1")
    state = position("wrangler", bonus=cards, cards="held shown")
    perspective = play(act(state, "play shown", "end"), "*: draw one").perspective(0)
    hands = {tuple(perspective.sample_world(Random(seed)).view(1)["hand"]) for seed in range(30)}
    assert hands == {("one",), ("two",)}
