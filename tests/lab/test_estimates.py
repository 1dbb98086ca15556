from random import Random
from statistics import mean, stdev

import pytest

from ranchtable.core.parts.census import EVERYBODY
from ranchtable.lab.estimates import Estimate, holm, ratio, t_critical, wilson
from ranchtable.lab.luck import Luck
from ranchtable.lab.shifts import WIN


@pytest.mark.parametrize(
    ("freedom", "printed"), [(1, 12.706), (2, 4.303), (5, 2.571), (10, 2.228), (59, 2.001)]
)
def test_students_t_agrees_with_the_tables(freedom, printed):
    assert t_critical(freedom) == pytest.approx(printed, abs=0.001)


def test_wilsons_interval():
    assert wilson(0.5, 100) == pytest.approx([0.4038, 0.5962], abs=1e-4)
    assert wilson(0, 20) == pytest.approx([0, 0.1611], abs=1e-4)


def test_holm_steps_down_and_never_back():
    assert holm([0.04, 0.01, 0.03, 0.6]) == pytest.approx([0.09, 0.04, 0.09, 0.6])


def test_the_jackknife_of_a_mean_is_its_textbook_error():
    values = [3, 1, 4, 1, 5, 9, 2, 6, 5]
    estimate = ratio([*values, 0], [1] * 9 + [0])
    assert (estimate.value, estimate.error) == pytest.approx((mean(values), stdev(values) / 3))


def test_pairing_sees_a_small_change_in_a_noisy_figure():
    rng = Random(1)
    before = [rng.gauss(0, 10) for _ in range(60)]
    after = [value + 1 + rng.gauss(0, 1) for value in before]
    low, high = ratio(after, [1] * 60).minus(ratio(before, [1] * 60)).interval
    assert 0.5 < low < 1 < high < 1.5


def test_a_few_batches_that_agree_prove_nothing():
    assert Estimate(1, [1] * 2).interval is None
    assert Estimate(1, [1] * 5).p > 0.05


def luck_of(chance_to_win, to=(0, 1)):
    """Two seats are dealt one of 200 cards each: enough to overfit, if that were possible."""
    rng, luck = Random(3), Luck(2)
    for _ in range(4000):
        cards = rng.sample(range(200), 2)
        wins = [WIN, 0] if rng.random() < chance_to_win(*cards) else [0, WIN]
        luck.add(list(zip(cards, to, strict=True)), ["bot", "bot"], wins)
    return luck.data()


@pytest.mark.parametrize("to", [(0, 1), (EVERYBODY, EVERYBODY)])
def test_a_deal_that_does_not_matter_predicts_nothing_even_with_unequal_seats(to):
    assert luck_of(lambda first, second: 0.7, to)["edge"] == pytest.approx(0, abs=0.025)


def test_a_deal_that_decides_predicts_the_winner():
    assert luck_of(lambda first, second: first > second)["win_share_by_rank"][0] > 0.8


def test_a_card_in_the_middle_may_favour_a_seat():
    assert luck_of(lambda first, second: first % 2, (EVERYBODY, EVERYBODY))["edge"] > 0.1
