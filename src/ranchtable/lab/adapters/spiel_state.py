"""A position as pyspiel sees it: one actor at a time, with chance nodes."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any, SupportsIndex

import pyspiel

from ranchtable.core.actions import as_number
from ranchtable.core.errors import InputError, quoted
from ranchtable.core.game import Game
from ranchtable.core.perspective import Perspective
from ranchtable.core.steps import CHANCE
from ranchtable.lab.adapters.recall import Recall
from ranchtable.lab.adapters.returns import win_shares


class SpielState(pyspiel.State):  # type: ignore[misc]
    """pyspiel clones it by deep copies of its attributes, and serialises it by pickling them."""

    def __init__(self, spiel_game: Any, game: Game) -> None:
        super().__init__(spiel_game)
        self.recall = Recall(game)

    def current_player(self) -> int:
        actors = self.recall.state.actors()
        if not actors:
            return int(pyspiel.PlayerId.TERMINAL)
        return int(pyspiel.PlayerId.CHANCE) if actors[0] == CHANCE else actors[0]

    def is_terminal(self) -> bool:
        return self.recall.state.is_over()

    def returns(self) -> list[float]:
        return win_shares(self.recall.state)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.recall.state.chance_outcomes()

    def perspective(self, player: int) -> Perspective:
        """What a Ranchtable bot needs to play this seat."""
        return self.recall.state.perspective(seat_of(self, player))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state with a whole history of its own, which this player cannot tell from this one."""
        game, rng = self.recall.state.game, Random(sampler())
        texts = self.recall.retold(seat_of(self, player), rng)
        if texts == [move.text for move in self.recall.moves]:
            return self.__copy__()
        world = SpielState(self.get_game(), game)
        for text in texts:
            action = rng.choice(world.legal_actions()) if text is None else game.parse_action(text)
            world.apply_action(action)
        return world

    def _legal_actions(self, player: int) -> list[int]:
        return self.recall.state.legal_actions(player)

    def _apply_action(self, action: int) -> None:
        self.recall.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.recall.state.game.format_action(action)

    def __str__(self) -> str:
        return str(self.recall)

    def __copy__(self) -> SpielState:
        twin: SpielState = self.clone()
        return twin

    def __deepcopy__(self, memo: object) -> SpielState:
        return self.__copy__()

    def __reduce__(self) -> tuple[object, ...]:
        return _deserialize, (self.get_game(), self.serialize())


def seat_of(state: SpielState, player: SupportsIndex) -> int:
    """pyspiel's numbers for chance and the end are negative, and must not count from the back."""
    seat, players = as_number(player), state.recall.state.game.players
    if seat is None or not 0 <= seat < players:
        raise InputError(f"The players are 0 to {players - 1}, not {quoted(player)}.")
    return seat


def _deserialize(game: Any, text: str) -> Any:
    return game.deserialize_state(text)
