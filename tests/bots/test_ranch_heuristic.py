import pytest

import ranchtable
from ranchtable.games.ranch.rules.land import hexes_of
from tests.games.ranch.positions import act, dealt, position, until
from tests.support.playing import choice, play, played
from tests.support.simulating import against_random

LAST_ROUND = ["driving boots 3", "driving boots 3"]


def turn(state):
    """All that the bot does up to the end of its turn."""
    done = []
    while "end" not in done:
        done.append(choice(dealt(state)))
        act(state, done[-1])
    return done


@pytest.mark.slow
@pytest.mark.parametrize("level", ["greenhorn", "wrangler", "boss"])
def test_it_beats_random(level):
    game = ranchtable.load(f"ranch-{level}", players=2)
    assert against_random(game, 20) >= 0.9


@pytest.mark.slow
def test_it_uses_every_kind_of_action():
    game = ranchtable.load("ranch-boss", players=2)
    kinds = {"buy", "unlock", "work", "move", "sell", "exchange", "board", "use", "play", "refresh"}
    for seed in range(30):
        actions = played(game, "purposeful", seed).actions
        kinds -= {game.format_action(action).split()[0] for _, action in actions}
        if not kinds:
            break
    assert not kinds


def test_it_exchanges_boots_to_afford_a_better_horse():
    state = position(carrots=6, boots=4, shows=LAST_ROUND)
    assert turn(state) == ["exchange boots", "exchange boots", "buy di", "end"]


def test_it_sells_a_poor_horse_to_make_room_for_a_good_one():
    state = position(carrots=8, boots=0, horses={0: "champ soar x"}, shows=LAST_ROUND)
    assert turn(state) == ["sell x", "buy di", "end"]


def test_it_borrows_the_dealer_when_that_pays():
    setup = {"horses": {0: "cy"}, "display": "di", "staff": "trainer dealer", "shows": LAST_ROUND}
    state = position("boss", carrots=3, boots=2, cards="dream", **setup)
    assert turn(state) == ["use dealer boots", "buy di", "end"]


def test_it_takes_the_prize_horse_that_befriends_a_lonely_one():
    shows = ["driving boots 3", "jumping horses 1"]
    state = position("wrangler", horses={0: "ace"}, display="di wee", shows=shows)
    assert choice(until(state, "ranch-prompt-gift")) == "take wee"


def test_it_works_first_when_a_second_main_action_can_spend_the_carrots():
    setup = {"bonus": {"early": "extra_action 1"}, "cards": "early", "shows": LAST_ROUND}
    state = position("wrangler", horses={0: "cy"}, display="di", carrots=2, boots=0, **setup)
    assert turn(state) == ["play early", "work 6 0", "buy di", "end"]


def test_it_counts_on_no_room_from_a_horse_that_has_had_its_move():
    setup = {"horses": {0: "champ x hop@a2"}, "areas": {0: "a2"}, "shows": LAST_ROUND}
    state = act(position(carrots=8, boots=0, **setup), "move hop a0")
    assert turn(state) == ["sell x", "buy di", "end"]


def test_it_lets_the_scouts_horse_go_if_room_was_not_made_in_time():
    setup = {"horses": {0: "soar champ hop"}, "areas": {0: "a2"}, "staff": "scout dealer"}
    state = act(position("boss", carrots=20, **setup), "use scout")
    assert choice(play(state, "*: deal ace")) == "decline"


@pytest.mark.parametrize(("discipline", "hires"), [("jumping", True), ("driving", False)])
def test_it_hires_the_trainer_only_for_shows_that_it_can_win(discipline, hires):
    shows = [*LAST_ROUND, *[f"{discipline} horses 1"] * 2]
    state = position("boss", horses={0: "hop", 1: "leap"}, carrots=20, boots=20, shows=shows)
    assert (choice(act(state, "end")) == "hire trainer") == hires


@pytest.mark.parametrize("seed", range(5))
def test_it_lays_its_tile_with_the_pond_away_from_the_map(seed):
    game = ranchtable.load("ranch-boss", players=2)
    land = next(
        s.land for s in played(game, "purposeful", seed).positions() if len(s.land.spots) == 2
    )
    (pond,) = [hex_ for hex_ in hexes_of(1)[1:] if not land.is_area(hex_)]
    assert set(land.areas_beside[pond]) <= set(hexes_of(1))
