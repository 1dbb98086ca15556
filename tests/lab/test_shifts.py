"""The method, on made-up games in which the truth is known."""

from random import Random

import pytest

from ranchtable.core.parts.census import Thing
from ranchtable.lab.estimates import BATCHES
from ranchtable.lab.shifts import WIN, Takings

CHEAP, DEAR = range(5), range(5, 10)
THINGS = [Thing("horse", f"h{n}", f"H{n}", 2 if n in CHEAP else 7) for n in range(10)]


def shifts(seed, games, planted=0.0, says_how=True):
    """Horse 0 adds `planted` to its seat's chance. No other horse matters, but winners get
    prizes, of which most are dear ones and horse 1. Each seat takes its horse several times."""
    rng, takings = Random(seed), Takings(THINGS)
    for game in range(games):
        dealt = rng.sample(CHEAP, 2)
        odds = 0.5 + planted * ((dealt[0] == 0) - (dealt[1] == 0))
        winner = 0 if rng.random() < odds else 1
        taken = [(horse, seat, "dealt") for seat, horse in enumerate(dealt)] * 3
        for prize in rng.choices(range(10), [1, 9, 1, 1, 1, 4, 4, 4, 4, 4], k=3):
            taken.append((prize, winner if rng.random() < 0.8 else 1 - winner, "prize"))
        for horse, seat, how in taken:
            takings.add(game % BATCHES, horse, how if says_how else "", WIN * (seat == winner))
    return takings.shifts(range(BATCHES))


def flagged(found):
    return [thing for thing, shift in sorted(found.items()) if shift.differs]


@pytest.mark.parametrize("planted", [0.15, -0.15])
def test_a_planted_outlier_is_found_and_its_peers_are_not_blamed(planted):
    found = shifts(1, 6000, planted)
    assert flagged(found) == [0]
    assert found[0].is_outlier
    # Its rivals lose what it wins, and as a prize it changes nothing.
    assert found[0].estimate.value == pytest.approx(planted * 1.25 * 0.92, abs=0.03)


def test_the_winners_favourite_is_flagged_only_without_strata():
    assert flagged(shifts(2, 3000)) == []
    assert 1 in flagged(shifts(2, 3000, says_how=False))


@pytest.mark.slow
def test_where_nothing_matters_one_run_in_twenty_at_most_flags_anything():
    runs = [shifts(seed, 400) for seed in range(300)]
    assert all(len(found) == len(THINGS) for found in runs)
    assert sum(bool(flagged(found)) for found in runs) <= 0.05 * len(runs)
    # Horse 0 is counted three times a game, which an interval must not take for three games.
    covered = [low <= 0 <= high for low, high in (found[0].estimate.interval for found in runs)]
    assert 0.92 <= sum(covered) / len(runs) <= 0.98


def pair(games, first_wins, second_wins):
    takings = Takings(THINGS)
    for thing, share in enumerate((first_wins, second_wins)):
        for game in range(games[thing]):
            takings.add(game % BATCHES, thing, "", WIN * (game < share * games[thing]))
    return takings.shifts(range(BATCHES))


def test_a_small_shift_may_differ_and_is_no_outlier():
    shift = pair((20_000, 20_000), 0.27, 0.25)[0]
    assert shift.estimate.value == pytest.approx(0.02)
    assert (shift.differs, shift.is_outlier) == (True, False)


def test_a_rare_thing_that_never_won_is_not_taken_for_certain():
    assert not pair((25, 3000), 0, 0.1)[0].differs


def test_a_thing_without_peers_or_takings_is_not_tested():
    assert pair((1000, 0), 0.5, 0) == {}
    assert pair((5, 1000), 1, 0.2) == {}
