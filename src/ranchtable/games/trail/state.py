"""All that lies on the table in a Trail Ride. Nothing of it is secret."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from ranchtable.core.view.building import own_view
from ranchtable.games.horses.rules.piles import Pile
from ranchtable.games.horses.state import HorseState
from ranchtable.games.trail.rules.fields import START
from ranchtable.games.trail.rules.invariants import check_invariants
from ranchtable.games.trail.rules.scoring import score_parts
from ranchtable.games.trail.view.building import build_view
from ranchtable.games.trail.view.outcome import account
from ranchtable.games.trail.view.shapes import TrailView
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.game import TrailGame


class TrailState(HorseState):
    def __init__(self, game: TrailGame) -> None:
        carrots = game.numbers["starting_carrots"] if game.level.carrots else 0  # T11
        super().__init__(game, game.deck, game.numbers["display_size"], carrots)
        self._own_game = game  # Compiled code would check the type of `_game` at each use.
        self.foals = Pile(game.foals)
        self.riders = [START] * game.players
        self.back_moves = [game.back_moves] * game.players  # Those that are left.
        self.misses_turn = [False] * game.players
        self.die = 0  # This turn's, once it is rolled.

    @property
    def game(self) -> TrailGame:
        return self._own_game

    def copy_pieces(self, twin: Self) -> None:
        super().copy_pieces(twin)
        twin._own_game = self._own_game
        twin.foals = self.foals.copy()
        twin.riders = self.riders.copy()
        twin.back_moves = self.back_moves.copy()
        twin.misses_turn = self.misses_turn.copy()
        twin.die = self.die

    def score_parts(self) -> list[dict[str, int]]:
        return [score_parts(self.game, cards) for cards in self.owned]

    def account(self, seat: int) -> list[tuple[Message, int]]:
        return account(self, seat)

    def why_over(self) -> Message:
        return Message("trail-why-over", seat=self.active)

    def build_view(self, seat: int | None) -> TrailView:
        return build_view(self, seat)

    def view_beyond_spectators(self, seat: int) -> dict[str, object]:
        return dict(own_view(self, seat))

    def check_invariants(self) -> None:
        check_invariants(self)
