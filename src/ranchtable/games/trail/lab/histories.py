"""The Trail Ride has no secrets, so there is only the length of its histories to tell."""

from ranchtable.core.parts.histories import Histories
from ranchtable.games.horses.rules.notation import FACES
from ranchtable.games.trail.game import TrailGame


class TrailHistories(Histories):
    def __init__(self, game: TrailGame) -> None:
        # A ride forward gains a field at least. One back loses the die and the skipped riders.
        rides = game.finish + game.back_moves * (1 + FACES[-1] + game.players)
        # The direction, and at most a contest that asks everybody and has a horse for a prize.
        turn = 1 + game.players + 1
        super().__init__(game, game.players * rides * turn + game.finish_prize)
