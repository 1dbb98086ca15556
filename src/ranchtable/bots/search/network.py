"""A small neural network in whole numbers, so that it needs no library and is exact everywhere.

All its sums run at once, each in 32 bits of one long integer. So a feature costs one addition.
"""

from struct import Struct
from typing import Any, Final

HIGHEST_FEATURE: Final = 63
ONE: Final = 4096  # A weight of 1.

_BITS: Final = 32
_ZERO: Final = 1 << _BITS - 1  # Each sum begins here, so that it never borrows from the next.


def _packed(numbers: list[int]) -> int:
    return sum([number << _BITS * place for place, number in enumerate(numbers)])


class Network:
    """One hidden layer of rectified units, and two outputs that also see the features directly.

    `first` has a row for each feature and then the biases. Its columns are the hidden units and
    then the outputs. `second` has a row for each output, over the hidden units.
    """

    def __init__(self, weights: dict[str, Any]) -> None:
        first: list[list[int]] = weights["first"]
        rows = [_packed(row) for row in first[:-1]]
        self._multiples = [[row * count for count in range(HIGHEST_FEATURE + 1)] for row in rows]
        self._biases = _packed([_ZERO + bias for bias in first[-1]])
        self._second: list[list[int]] = weights["second"]
        self._layout = Struct(f"<{len(first[-1])}I")

    def outputs(self, features: list[int]) -> tuple[float, float]:
        assert len(features) == len(self._multiples), "the weights are for other features"
        total = self._biases
        for place, count in enumerate(features):
            if count > 0:
                total += self._multiples[place][min(count, HIGHEST_FEATURE)]
        sums: tuple[int, ...] = self._layout.unpack(total.to_bytes(self._layout.size, "little"))
        to_one, to_other = self._second[0], self._second[1]
        one, other = (sums[-2] - _ZERO) * ONE, (sums[-1] - _ZERO) * ONE
        for unit in range(len(to_one)):
            level = sums[unit] - _ZERO
            if level > 0:
                one += level * to_one[unit]
                other += level * to_other[unit]
        return one / ONE**2, other / ONE**2
