"""How much a search may think about one decision."""

from typing import NamedTuple


class Budget(NamedTuple):
    """One of the two is 0. With iterations, a seed gives the same choice on any machine."""

    milliseconds: int = 0
    iterations: int = 0
