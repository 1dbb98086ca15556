"""How a thing shifts the chance of winning, against its peers.

Winners take more, so every taking looks good. A taking is therefore compared only with takings of
peers in the same stratum: by the same bot, in the same way and in a like situation. The strata's
differences are pooled with the weights of Mantel and Haenszel.
"""

from __future__ import annotations

from array import array
from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from math import sqrt
from typing import Final, NamedTuple, TypeAlias

from ranchtable.core.parts.census import Thing
from ranchtable.lab.estimates import ALPHA, BATCHES, FEWEST_BATCHES, Estimate, batch_sums

# Wins are counted in parts, so that a win shared by up to six seats is a whole number.
WIN: Final = 60
# Peers are never exactly equal, so enough games tell any two apart. An outlier is also this large.
OUTLIER_SHIFT: Final = 0.05
# A comparison that rests on fewer takings is not made.
LEAST_WEIGHT: Final = 20

_Cell: TypeAlias = "tuple[array[int], array[int]]"  # Takings and their wins, by batch.
_Stratum: TypeAlias = dict[int, _Cell]


class Shift(NamedTuple):
    estimate: Estimate
    p: float  # Adjusted for all the things that were tested.

    @property
    def differs(self) -> bool:
        return self.p <= ALPHA

    @property
    def is_outlier(self) -> bool:
        return self.differs and abs(self.estimate.value) > OUTLIER_SHIFT


class Takings:
    def __init__(self, things: Sequence[Thing]) -> None:
        groups: dict[Hashable, defaultdict[Hashable, _Stratum]] = {}
        # By thing, the strata that it shares with its peers.
        self._strata = [groups.setdefault((t.kind, t.price), defaultdict(dict)) for t in things]

    def add(self, batch: int, thing: int, stratum: Hashable, win: int) -> None:
        cells = self._strata[thing][stratum]
        if (cell := cells.get(thing)) is None:
            cell = cells[thing] = batch_sums(), batch_sums()
        cell[0][batch] += 1
        cell[1][batch] += win

    def shifts(self, batches: Sequence[int]) -> dict[int, Shift]:
        """Holm's procedure. An outlier is set aside, or its peers would look like its opposite."""
        if len(batches) < FEWEST_BATCHES:
            return {}
        waiting: dict[int, Estimate] = {}
        for strata in {id(strata): strata for strata in self._strata}.values():
            waiting |= _against_peers(strata.values(), (), batches)
        ps = {thing: estimate.p for thing, estimate in waiting.items()}
        shifts: dict[int, Shift] = {}
        highest, outliers = 0.0, set()
        while waiting:
            thing = min(waiting, key=lambda t: (ps[t], -abs(waiting[t].value), t))
            highest = max(highest, min(1.0, ps[thing] * len(waiting)))
            shifts[thing] = Shift(waiting.pop(thing), highest)
            if shifts[thing].is_outlier:
                outliers.add(thing)
                again = _against_peers(self._strata[thing].values(), outliers, batches)
                for peer in again.keys() & waiting.keys():
                    waiting[peer], ps[peer] = again[peer], again[peer].p
        return shifts


class _Pooled:
    """One thing's sums over the strata. The last place is for all batches together."""

    def __init__(self) -> None:
        self.excess = [0.0] * (BATCHES + 1)
        self.weight = [0.0] * (BATCHES + 1)
        self.variance = 0.0


def _against_peers(
    strata: Collection[_Stratum], left_out: Collection[int], batches: Sequence[int]
) -> dict[int, Estimate]:
    pooled: defaultdict[int, _Pooled] = defaultdict(_Pooled)
    for stratum in strata:
        cells = {
            t: (_without(n), _without(w)) for t, (n, w) in stratum.items() if t not in left_out
        }
        if len(cells) < 2:
            continue
        all_takings = [sum(column) for column in zip(*(n for n, _ in cells.values()), strict=True)]
        all_wins = [sum(column) for column in zip(*(w for _, w in cells.values()), strict=True)]
        for thing, (takings, wins) in cells.items():
            sums = pooled[thing]
            for place in (*batches, BATCHES):
                if n := takings[place]:
                    part = n / all_takings[place]
                    sums.excess[place] += (wins[place] - part * all_wins[place]) / WIN
                    sums.weight[place] += n * (1 - part)
            n, total, share = takings[-1], all_takings[-1], all_wins[-1] / all_takings[-1] / WIN
            sums.variance += n * (total - n) / (total - 1) * share * (1 - share)
    return {
        thing: Estimate(
            sums.excess[-1] / sums.weight[-1],
            [sums.excess[batch] / sums.weight[batch] for batch in batches],
            # A rare thing that happens never to win would seem to be measured very well.
            least_error=sqrt(sums.variance) / sums.weight[-1],
        )
        for thing, sums in pooled.items()
        if sums.weight[-1] >= LEAST_WEIGHT and all(sums.weight[batch] for batch in batches)
    }


def _without(sums: Sequence[int]) -> list[int]:
    """The total without each batch, and then the whole."""
    total = sum(sums)
    return [*(total - part for part in sums), total]
