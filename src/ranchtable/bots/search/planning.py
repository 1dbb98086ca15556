"""The search. It plans the seat's own next actions, and then tests the best plans for luck.

A plan is a run of actions with no chance and no rival in between, so it is legal in every world
that the seat can imagine, and cannot lean on what one of them happens to hide or to roll.
"""

from math import sqrt
from random import Random
from typing import Final

from ranchtable.bots.search.budget import Budget, Meter
from ranchtable.bots.search.judge import judge_for
from ranchtable.bots.search.playouts import Playouts
from ranchtable.core.perspective import Perspective
from ranchtable.core.state import State
from ranchtable.core.steps import SecretChoice

PLANNING_SHARE: Final = 0.6  # Of the budget, at most.
FINALISTS: Final = 5
SHORT_PLAYOUTS: Final = 24  # For each finalist, before longer ones begin.
# A playout through everybody's next turn is noisy. So many weigh as much as the short ones.
LONG_PLAYOUTS_TRUSTED: Final = 60
SLIGHT: Final = 0.02  # A gain in the log odds of winning that is within the evaluation's error.
LONG_PLAYOUTS: Final = 4000  # After these, more would change nothing.


class Plan:
    def __init__(self, actions: list[int]) -> None:
        self.actions = actions
        self.is_certain = False
        self.may_grow = True
        self.short_playouts = 0
        self.short_total = 0.0
        self.long_playouts = 0
        self.long_total = 0.0

    def worth(self) -> float:
        short = self.short_total / self.short_playouts
        return short + (self.long_total - self.long_playouts * short) / (
            self.long_playouts + LONG_PLAYOUTS_TRUSTED
        )


class Search:
    """One decision of one seat."""

    def __init__(self, perspective: Perspective, budget: Budget, rng: Random) -> None:
        judge = judge_for(perspective.game)
        self._meter = Meter(budget)
        self._tactics = judge.tactics
        self._playouts = Playouts(perspective, judge, self._meter, rng)
        self._rng = rng
        self._plans: list[Plan] = []
        self._seen: set[float] = set()
        self.seat = perspective.seat
        self.world = self._playouts.root
        self._turns = self._tactics.lookahead(self.world)

    def habit(self) -> int | None:
        legal = self.world.actions_for(self.seat)
        return (
            legal[0] if len(legal) == 1 else self._tactics.habit(self.world, self.seat, self._rng)
        )

    def usual(self) -> int:
        return self._tactics.policy(self.world, self.seat, self._rng)

    def tempting(self) -> list[int]:
        return self._tactics.tempting(self.world, self.seat)

    def glance(self, action: int) -> float:
        """What an action is worth at first sight."""
        return self._try([action]).worth()

    def ranking(self, wanted: int | None = None) -> list[Plan]:
        """The finalists, the best first. Each begins with another action, one with `wanted`."""
        usual = self.usual()
        kept = [usual] if wanted is None or wanted == usual else [usual, wanted]
        self._plans = [self._try([action]) for action in kept]
        others = [a for a in self._tactics.candidates(self.world, self.seat) if a not in kept]
        self._branch([], others, -1.0, 1.0)
        while self._meter.used() < PLANNING_SHARE and self._grow():
            pass

        finalists = self._finalists(kept)
        if len(finalists) > 1:
            self._test(finalists)

        doubt = self._tactics.doubt(self.world)

        def rank(plan: Plan) -> float:
            if plan.actions[0] == usual:
                return plan.worth()
            luck = 0.0 if plan.is_certain else doubt / sqrt(plan.short_playouts)
            return plan.worth() - luck - SLIGHT * plan.worth() * (1 - plan.worth())

        return sorted(finalists, key=rank, reverse=True)

    # Planning

    def _try(self, actions: list[int]) -> Plan:
        plan = Plan(actions)
        self._play_short(plan)
        while not plan.is_certain and plan.short_playouts < self._tactics.first_playouts:
            self._play_short(plan)
        return plan

    def _branch(self, actions: list[int], choices: list[int], worth: float, share: float) -> bool:
        """Try each choice after these actions. False if the budget's share ran out first."""
        for action in choices:
            if self._meter.used() >= share:
                return False
            plan = self._try([*actions, action])
            # An equal worth means the same outcome in another order, unless it is the policy's.
            plan.may_grow = plan.worth() == worth or plan.worth() not in self._seen
            self._seen.add(plan.worth())
            self._plans.append(plan)
        return True

    def _grow(self) -> bool:
        """Replace the most promising plan by its continuations. False if none is left."""
        best: Plan | None = None
        most = -1.0
        for plan in self._plans:
            if plan.may_grow and plan.worth() > most:
                best, most = plan, plan.worth()
        if best is None:
            return False
        best.may_grow = False
        world = self._after(best.actions)
        if world is not None:
            habit = self._tactics.habit(world, self.seat, self._rng)
            choices = self._tactics.candidates(world, self.seat) if habit is None else [habit]
            if self._branch(best.actions, choices, most, (1 + PLANNING_SHARE) / 2) and choices:
                self._plans.remove(best)
        return True

    def _after(self, actions: list[int]) -> State | None:
        """The position after a plan, if the seat simply goes on there."""
        world = self.world.copy()
        if isinstance(world.step, SecretChoice):
            return None
        for action in actions:
            world.play(self.seat, action)
        goes_on = world.turn == self.world.turn and world.actors() == (self.seat,)
        return world if goes_on and not isinstance(world.step, SecretChoice) else None

    # Testing

    def _finalists(self, kept: list[int]) -> list[Plan]:
        best: dict[int, Plan] = {}
        for plan in sorted(self._plans, key=Plan.worth, reverse=True):
            first = plan.actions[0]
            if first not in best and (len(best) < FINALISTS or first in kept):
                best[first] = plan
        return sorted(best.values(), key=lambda plan: plan.actions[0] not in kept)

    def _test(self, finalists: list[Plan]) -> None:
        """Round by round, so that all have met the same luck."""
        while self._meter.used() < 1:
            unsure = [
                p for p in finalists if not p.is_certain and p.short_playouts < SHORT_PLAYOUTS
            ]
            if not unsure:
                break
            for plan in unsure:
                if self._meter.used() < 1:
                    self._play_short(plan)
        turns = self.world.game.players + 1
        for number in range(LONG_PLAYOUTS):
            worths: list[float] = []
            for plan in finalists:
                if self._meter.used() >= 1:
                    return
                worths.append(self._playouts.worth(plan.actions, number, turns))
            for plan, worth in zip(finalists, worths, strict=True):
                plan.long_playouts += 1
                plan.long_total += worth

    def _play_short(self, plan: Plan) -> None:
        plan.short_total += self._playouts.worth(plan.actions, plan.short_playouts, self._turns)
        plan.is_certain = self._playouts.was_certain
        plan.short_playouts += 1
