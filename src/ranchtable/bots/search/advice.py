"""What the search thinks of a position and of a move, for bots, hints and reviews."""

from random import Random
from typing import NamedTuple

from ranchtable.bots.search.budget import Budget
from ranchtable.bots.search.deciding import Search
from ranchtable.bots.search.judge import judge_for
from ranchtable.core.perspective import Perspective
from ranchtable.core.state import State
from ranchtable.core.steps import SecretChoice


class Verdict(NamedTuple):
    """The best move that was found, and the chance of winning after it and after the played one."""

    best: int
    chance_after_best: float
    chance_after_played: float


def win_chances(state: State) -> list[float]:
    """By seat. They add up to 1, and are the win shares once the game is over."""
    players = state.game.players
    if not state.turn and not state.is_over():
        return [1 / players] * players
    judge = judge_for(state.game)
    chances = [judge.chance(state, seat) for seat in range(players)]
    total = sum(chances)
    return [chance / total for chance in chances]


def suggest(perspective: Perspective, budget: Budget, rng: Random) -> int:
    return Search(perspective, budget, rng).best()


def second_guess(perspective: Perspective, played: int, budget: Budget, rng: Random) -> Verdict:
    """Judged by what the seat knew. Where no move is better than another, `played` is the best."""
    search = Search(perspective, budget, rng)
    if search.habit() is not None and isinstance(search.world.step, SecretChoice):
        # A guess or a bluff is left to chance on purpose, so none is a mistake.
        worth = search.glance(played)
        return Verdict(played, worth, worth)
    plans = search.ranking(played)
    own = next(plan for plan in plans if plan.actions[0] == played)
    best = plans[0] if plans[0].worth() > own.worth() else own
    return Verdict(best.actions[0], best.worth(), own.worth())
