"""A position as pyspiel sees it: one actor at a time, with chance nodes."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any

import pyspiel

from ranchtable.core.game import Game
from ranchtable.core.perspective import Perspective
from ranchtable.core.steps import CHANCE
from ranchtable.lab.recall import Recall
from ranchtable.lab.returns import win_shares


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
        return self.recall.state.perspective(player)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state with a whole history of its own, which this player cannot tell from this one."""
        game, rng = self.recall.state.game, Random(sampler())
        texts = self.recall.retold(player, rng)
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


def _deserialize(game: Any, text: str) -> Any:
    return game.deserialize_state(text)
