import pytest

from ranchtable.server import collecting


class Clock:
    def __init__(self, busy_until):
        self.now, self.busy_until = 0, busy_until

    def sleep(self, seconds):
        self.now += seconds

    def process_time(self):
        return min(self.now, self.busy_until)


@pytest.mark.parametrize(
    ("busy_until", "at_least", "rested"),
    [(0, 0, 10), (0, 95, 100), (300, 95, 310), (10_000, 0, 900), (0, 10_000, 900)],
)
def test_a_full_collection_waits_for_a_lull_but_not_for_ever(
    monkeypatch, busy_until, at_least, rested
):
    monkeypatch.setattr(collecting, "time", clock := Clock(busy_until))
    collecting.rest(at_least)
    assert clock.now == rested
