"""Empty piles, full stables and no money (G4, G6)."""

from random import Random

import pytest

from ranchtable import CHANCE
from ranchtable.games.ranch.pack.house_rules import RANCH_RULES
from tests.games.ranch.positions import act, begun, game_of, offered, position, standing, until
from tests.support.playing import legal, play, refusal, told

LEVELS = ["greenhorn", "wrangler", "boss"]


def test_an_empty_deck_is_refilled_from_the_discards():
    state = act(position(deck="", horses={0: "x"}), "sell x", "buy ada")
    assert legal(state, CHANCE) == ["deal x"]


def test_without_discards_the_display_keeps_a_gap_until_a_later_refill():
    state = act(position(deck=""), "buy ada")
    assert (state.view(None)["display"], state.actors()) == ([None, "bo", "cy", "di"], (0,))


def test_a_prize_horse_from_an_empty_display_is_nothing():
    shows = ["racing horses 1", "racing boots 3"]
    state = position(deck="", display="", horses={0: "ada bo cy", 1: "di"}, shows=shows)
    play(until(state, "horses-prompt-roll"), "*: roll 6", "*: roll 1")
    assert "The display is empty, so there is no horse to be had." in told(state)


def test_nobody_pays_for_a_scout_or_a_breeder_who_can_find_nothing():
    state = position("boss", players=3, staff="dealer scout breeder", deck="", horses={0: "x y"})
    assert offered(state, "use") == ["dealer"]
    assert "no horses left" in refusal(state, "0: use scout boots")
    assert "no foals left" in refusal(state, "0: use breeder boots")


def test_a_turn_begins_without_a_card_when_none_are_left():
    state = act(position("wrangler", bonus={"only": "points 1"}, cards="only"), "end")
    assert (state.actors(), state.view(1)["hand"]) == ((1,), [])


def test_open_bonus_cards_are_not_replaced_when_there_are_no_others():
    assert "no other bonus cards" in refusal(position("boss", cards="dream"), "0: refresh")


def test_with_nothing_at_all_a_player_can_still_work_or_end_the_turn():
    state = position("boss", carrots=0, boots=0, cards="dream")
    assert {text.split()[0] for text in legal(state)} == {"work", "use", "end"}
    assert offered(state, "use") == ["dealer"]


def test_a_full_stable_takes_a_gift_only_after_a_sale():
    setup = {"bonus": {"gift": "free_horse 8"}, "cards": "gift", "horses": {0: "x y z"}}
    state = act(position("wrangler", **setup), "play gift")
    assert legal(state) == ["sell x", "sell y", "sell z", "decline"]
    assert standing(act(state, "sell y", "take di"), "a0") == "x z di"


def played_stubbornly(state, seed):
    """Nobody ends a turn, or declines, while there is anything else to do."""
    rng, count = Random(seed), 0
    while not state.is_over():
        actor = state.actors()[0]
        choices = legal(state, actor)
        choice = rng.choice([c for c in choices if c not in ("end", "decline")] or choices)
        play(state, f"{'*' if actor == CHANCE else actor}: {choice}")
        count += 1
        assert count < 20_000
    return state


@pytest.mark.parametrize("level", LEVELS)
def test_g6_the_game_ends_although_nobody_wants_to_end_a_turn(level):
    assert played_stubbornly(begun(level, players=4), seed=1).winners()


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("limit", ["least", "most"])
def test_a_small_pack_plays_to_the_end_with_every_number_at_its_limit(level, limit):
    rules = {name: getattr(number, limit) for name, number in RANCH_RULES.numbers.items()}
    shows = ["jumping horses 3", "racing boots 30"] * 10
    bonus = {"more": "extra_action 3", "find": "scout", "breed": "breeder", "rich": "goods 12"}
    game = game_of(level, players=4, rules=rules, shows=shows, bonus=bonus)
    assert all(played_stubbornly(game.new_state(), seed).winners() for seed in range(3))
