"""How well the opening deal predicts the winner.

Each game is predicted from the games before it, and only then learnt from. So the prediction
cannot be overfitted, and it needs no memory of single games.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Final

from ranchtable.core.parts.census import EVERYBODY
from ranchtable.lab.estimates import Json, rounded, wilson
from ranchtable.lab.shifts import WIN

# What is known of a card is diluted by so many average games, so that a few do not mislead.
_PRIOR_GAMES: Final = 100


class Luck:
    def __init__(self, players: int) -> None:
        self._players = players
        self._seen: Counter[Hashable] = Counter()
        self._excess: dict[Hashable, float] = {}
        self._sat: Counter[Hashable] = Counter()
        self._won: Counter[Hashable] = Counter()
        self._predicted = 0
        self._wins_by_rank = [0] * players

    def add(
        self, opening: Sequence[tuple[int, int]], bots: Sequence[str], wins: Sequence[int]
    ) -> None:
        """`bots` and `wins` are by seat."""
        seats = range(self._players)
        # A card in the middle may favour a seat, such as the first to choose.
        deals: list[list[Hashable]] = [
            [(t, seat) if to == EVERYBODY else t for t, to in opening if to in (seat, EVERYBODY)]
            for seat in seats
        ]
        worths = [sum(self._worth(card) for card in deal) for deal in deals]
        if len(set(worths)) == self._players:
            self._predicted += 1
            for rank, seat in enumerate(sorted(seats, key=lambda seat: -worths[seat])):
                self._wins_by_rank[rank] += wins[seat]
        for seat, deal in enumerate(deals):
            # What the seat and its bot win anyway is no merit of the deal.
            chair = seat, bots[seat]
            self._sat[chair] += 1
            self._won[chair] += wins[seat]
            excess = wins[seat] - self._won[chair] / self._sat[chair]
            for card in deal:
                self._seen[card] += 1
                self._excess[card] = self._excess.get(card, 0.0) + excess

    def data(self) -> Json | None:
        if not (games := self._predicted):
            return None
        shares = [wins / WIN / games for wins in self._wins_by_rank]
        return {
            "games": games,
            "win_share_by_rank": [rounded(share) for share in shares],
            "intervals": [wilson(share, games) for share in shares],
            "edge": rounded(shares[0] - 1 / self._players),
        }

    def _worth(self, card: Hashable) -> float:
        return self._excess.get(card, 0.0) / (self._seen[card] + _PRIOR_GAMES)
