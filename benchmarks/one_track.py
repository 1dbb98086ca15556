"""Fantasy Ranch bots that follow one plan, to show that no single plan is the best.

They are `heuristic` with one kind of action ruled out, and with weights fitted to that. Both still
work, sell, board, play cards, use employees and take gifts. From the project's folder, their names
are `benchmarks.one_track:only_buying` and `benchmarks.one_track:only_unlocking`.
"""

from collections.abc import Mapping
from dataclasses import replace
from math import inf
from random import Random
from typing import Final, cast

from ranchtable.bots.ranch.policy.choosing import choose_by
from ranchtable.bots.ranch.policy.constants import WEIGHTS, Weights
from ranchtable.core.perspective import Perspective
from ranchtable.games.ranch.state import RanchState

MODES: Final = ("ranch-greenhorn", "ranch-wrangler", "ranch-boss")


def _by_mode(**changes: tuple[float, float, float]) -> dict[str, Weights]:
    return {
        mode: replace(WEIGHTS[mode], **{name: values[level] for name, values in changes.items()})
        for level, mode in enumerate(MODES)
    }


ONLY_BUYING: Final = _by_mode(
    unlocking=(-inf, -inf, -inf),
    buying=(0.14, 0.35, 0),
    carrot=(0.26, 0.2, 0.18),
    boot=(0.15, 0.1, 0.09),
    carrots_a_turn=(2.9, 2.4, 4.1),
    prize_horse=(1.9, 1.45, 1.45),
    area_place=(0.33, 0.21, 0.27),
    next_area=(0, 0, 0),
    finding_a_friend=(0.38, 0.48, 0.59),
)
ONLY_UNLOCKING: Final = _by_mode(
    buying=(-inf, -inf, -inf),
    carrot=(0.07, 0.08, 0.09),
    boot=(0.19, 0.17, 0.16),
    boots_a_turn=(4.1, 4, 3),
    prize_horse=(1.7, 1.8, 1.9),
    stable_place=(0.23, 0.25, 0.3),
    area_place=(0.04, 0.07, 0.07),
)


class WeightedBot:
    def __init__(self, weights: Mapping[str, Weights], seed: int | None) -> None:
        """`weights` are by mode."""
        self._weights = weights
        self._rng = Random(seed)

    def choose(self, perspective: Perspective) -> int:
        actions = perspective.legal_actions()
        if len(actions) == 1:
            return actions[0]
        world = cast("RanchState", perspective.sample_world(self._rng))
        return choose_by(self._weights[world.game.mode], world, perspective.seat, self._rng)


def only_buying(seed: int | None) -> WeightedBot:
    """It opens no area but the free first one."""
    return WeightedBot(ONLY_BUYING, seed)


def only_unlocking(seed: int | None) -> WeightedBot:
    """It buys no horse."""
    return WeightedBot(ONLY_UNLOCKING, seed)
