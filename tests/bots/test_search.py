"""What the search finds, what it leaves to chance, and how it is named."""

from collections import Counter
from random import Random

import pytest

import ranchtable
from ranchtable.bots.horses.features import show_chance
from ranchtable.bots.ranch.features.abilities import Abilities, Offer
from ranchtable.bots.search.advice import second_guess, win_chances
from ranchtable.bots.search.budget import Budget
from ranchtable.bots.search.network import HIGHEST_FEATURE, ONE, Network
from tests.games.abilene import positions as abilene
from tests.games.ranch import positions as ranch
from tests.games.trail import positions as trail
from tests.support import playing
from tests.support.playing import play


def choice(state, bot="search:150it", seed=1):
    return playing.choice(state, bot, seed)


def test_it_rustles_the_herd_that_is_about_to_be_sold():
    state = abilene.position(
        players=2, cowboys={0: ["B55"], 1: []}, driven={"A66": "A33", "B66": "B33"}, dice=(2, 0)
    )
    assert choice(state, "search") == "ride B55 B33 2"


def test_it_sells_the_last_herd_only_when_ahead():
    def sells(cash):
        state = abilene.position(players=2, driven={"A66": "A33"}, cash=cash, herds_to_end=1)
        return "town" in choice(state)

    assert sells([4000, 2000])
    assert not sells([2000, 6000])


def test_it_has_no_habit_in_placing_sick_herds():
    state = ranchtable.load("abilene").new_state()
    fields = Counter(f for seed in range(300) for f in choice(state, seed=seed).split()[1:])
    assert len(fields) == 9
    assert 70 < min(fields.values()) <= max(fields.values()) < 130


def test_it_plans_the_steps_before_a_purchase():
    state = ranch.position(carrots=6, boots=4, horses={1: "champ"}, shows=["driving boots 3"] * 2)
    done = []
    while "end" not in done:
        done.append(choice(ranch.dealt(state)))
        ranch.act(state, done[-1])
    assert done[:3] == ["exchange boots", "exchange boots", "buy di"]


def test_the_last_shows_are_reckoned_exactly():
    """Seat 0 is a point behind, and wins just if its one die beats two for the prize horse."""
    shows = ["dressage boots 3", "jumping horses 1"]
    state = ranch.position(horses={0: "hop", 1: "leap x"}, shows=shows)
    ranch.act(state, "end", "end")
    assert win_chances(state)[0] == pytest.approx(show_chance(1, 2))
    assert show_chance(1, 2) == pytest.approx(55 / 180)  # Of 216 throws, 36 are ties.


def test_it_rides_into_the_finish_only_to_win():
    def direction(horses):
        state = trail.position("beginner", riders=[trail.FINISH - 1, 0], horses=horses)
        return choice(play(state, "*: roll 2"))

    assert direction({0: "champ"}) == "forward"
    assert direction({1: "champ"}) == "back"


def test_on_the_trail_more_time_changes_no_choice():
    state = play(trail.position("cowboy", riders=[8, 3]), "*: roll 2")

    def verdict(iterations):
        forward = state.game.parse_action("forward")
        return second_guess(state.perspective(0), forward, Budget(iterations=iterations), Random(1))

    assert verdict(250) == verdict(5000) != verdict(2)


def test_a_gift_card_promises_what_the_display_has_for_it():
    def at_once(effect, turns=1):
        state = ranch.position("wrangler", bonus={"gift": effect}, cards="gift")
        horses = sorted(state.game.horses, key=lambda horse: horse.price)
        offers = [Offer(horses[0], gain=1, shortfall=0), Offer(horses[-1], gain=3, shortfall=2)]
        *_, points, _soon, _later, _after_work = Abilities(state, 0, turns, offers).features()
        return points

    assert [at_once("free_horse 4"), at_once("free_horse 9"), at_once("points 2")] == [1, 3, 2]
    assert [at_once("buy_discount 1"), at_once("buy_discount 2")] == [0, 2]
    assert at_once("points 2 if horses 9") == at_once("points 2", turns=0) == 0


def test_a_blunder_is_judged_costly():
    state = ranch.position(horses={0: "champ", 1: "soar"}, shows=["driving boots 3"] * 2)
    selling = state.game.parse_action("sell champ")
    verdict = second_guess(state.perspective(0), selling, Budget(iterations=80), Random(1))
    assert verdict.chance_after_best - verdict.chance_after_played > 0.5


def test_the_network_adds_up_as_a_plain_one_would():
    rng = Random(1)
    first = [[rng.randint(-9000, 9000) for _ in range(5)] for _ in range(7)]
    second = [[rng.randint(-9000, 9000) for _ in range(3)] for _ in range(2)]
    features = [0, 1, 5, 63, 200, 17]
    counts = [*(min(feature, HIGHEST_FEATURE) for feature in features), 1]
    sums = [sum(c * row[k] for c, row in zip(counts, first, strict=True)) / ONE for k in range(5)]
    expected = [
        sums[3 + k] + sum(max(s, 0) * w / ONE for s, w in zip(sums, second[k], strict=False))
        for k in range(2)
    ]
    assert Network({"first": first, "second": second}).outputs(features) == pytest.approx(expected)


def test_a_budget_in_milliseconds_is_taken():
    assert choice(abilene.position(), "search:1ms").startswith("drive")


@pytest.mark.parametrize("name", ["search:", "search:0ms", "search:5", "search:1s", "hard:-1it"])
def test_a_bad_budget_is_named(name):
    with pytest.raises(ValueError, match="budget is 1ms to"):
        ranchtable.bots.make(name)
