import pytest

import ranchtable
from tests.games.ranch.positions import act, dealt, position, until
from tests.support.playing import played
from tests.support.simulating import against_random

LAST_ROUND = ["driving boots 3", "driving boots 3"]


def turn(state):
    """All that the bot does up to the end of its turn."""
    bot, done = ranchtable.bots.make("heuristic", seed=1), []
    while "end" not in done:
        done.append(state.game.format_action(bot.choose(dealt(state).perspective(0))))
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
    action = ranchtable.bots.make("heuristic").choose(
        until(state, "ranch-prompt-gift").perspective(0)
    )
    assert state.game.format_action(action) == "take wee"
