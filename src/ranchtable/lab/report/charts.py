"""The charts' geometry, in percent of their width, so that text keeps its size on a phone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, groupby
from math import ceil, floor, gcd, log10
from typing import Final, NamedTuple

from ranchtable.lab.estimates import Json

_MOST_TICKS: Final = 5
_MOST_BARS: Final = 40


class Axis:
    """Spans some values, with round numbers as its ticks."""

    def __init__(self, values: Iterable[float]) -> None:
        values = list(values)
        low, high = min(values), max(values)
        high += low == high
        span = high - low
        powers = (10.0**power for power in count(floor(log10(span / _MOST_TICKS))))
        steps = (factor * power for power in powers for factor in (1, 2, 5))
        step = next(step for step in steps if floor(high / step) - ceil(low / step) < _MOST_TICKS)
        self._low, self._span = low - span / 25, span * 27 / 25
        self.ticks = [n * step for n in range(ceil(low / step), floor(high / step) + 1)]

    def at(self, value: float) -> str:
        return self.length(value - self._low)

    def length(self, value: float) -> str:
        return f"{100 * abs(value) / self._span:.2f}%"


def axis_for(rows: Iterable[Json], *also: float) -> Axis:
    """One that has room for the rows' intervals."""
    return Axis([*also, *(bound for row in rows for bound in row["interval"] or ())])


def share_rows(
    labels: Sequence[str], shares: Sequence[float], intervals: Sequence[list[float]]
) -> list[Json]:
    rows = zip(labels, shares, intervals, strict=True)
    return [{"name": name, "value": share, "interval": interval} for name, share, interval in rows]


def by_price(things: Iterable[Json]) -> list[tuple[int | None, list[Json]]]:
    """Each group of peers, from the best to the worst and then the untested."""
    ranked = sorted(things, key=lambda t: (t["price"] or 0, t["shift"] is None, -(t["shift"] or 0)))
    return [(price, list(peers)) for price, peers in groupby(ranked, lambda t: t["price"])]


class Bar(NamedTuple):
    first: int
    last: int
    share: float
    height: float  # In percent of the tallest.


def bars(histogram: Sequence[Sequence[int]]) -> list[Bar]:
    """Each is as wide as a whole number of the values' steps, or some would catch more."""
    low, high = histogram[0][0], histogram[-1][0]
    step = gcd(*(value - low for value, _ in histogram)) or 1
    width = step * ceil(((high - low) // step + 1) / _MOST_BARS)
    counts: Counter[int] = Counter()
    for value, times in histogram:
        counts[value - (value - low) % width] += times
    total, most = counts.total(), max(counts.values())
    return [
        Bar(first, first + width - step, counts[first] / total, 100 * counts[first] / most)
        for first in range(low, high + 1, width)
    ]
