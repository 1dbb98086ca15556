"""The search. It plans the seat's own next actions, and then tests the best plans for luck."""

from random import Random
from typing import Final

from ranchtable.bots.search.budget import Budget, Meter
from ranchtable.bots.search.judge import Judge, judge_for
from ranchtable.bots.search.plans import Plan
from ranchtable.bots.search.playouts import Playouts
from ranchtable.core.perspective import Perspective
from ranchtable.core.state import State
from ranchtable.core.steps import SecretChoice

PLANNING_SHARE: Final = 0.5  # Of the budget. After it, no further plan is grown.
FINALISTS: Final = 5
SHORT_PLAYOUTS: Final = 24  # For each finalist, before longer ones begin.
LONG_PLAYOUTS: Final = 2000  # After these, more would change nothing.
FEWEST_FOR_LONG: Final = 300  # Iterations. Fewer would buy too few long playouts to count.
OUT_OF_REACH: Final = 0.05  # A finalist so far behind, beyond its luck, is tested no further.
SLIGHT: Final = 0.02  # A gain in the log odds of winning that is within the evaluation's error.


class Search:
    """One decision of one seat."""

    def __init__(
        self, perspective: Perspective, budget: Budget, rng: Random, judge: Judge | None = None
    ) -> None:
        """Only the training names a judge, since its weights are not the shipped ones."""
        judge = judge or judge_for(perspective.game)
        self._meter = Meter(budget, judge.tactics.most_playouts)
        self._tactics = judge.tactics
        self._playouts = Playouts(perspective, judge, self._meter, rng)
        self._rng = rng
        self._is_brief = 0 < (self._tactics.most_playouts or budget.iterations) < FEWEST_FOR_LONG
        self._plans: list[Plan] = []
        self._seen: set[float] = set()
        self.seat = perspective.seat
        self.world = self._playouts.root
        self._doubt = self._tactics.doubt(self.world)

    def habit(self) -> int | None:
        legal = self.world.actions_for(self.seat)
        return (
            legal[0] if len(legal) == 1 else self._tactics.habit(self.world, self.seat, self._rng)
        )

    def best(self) -> int:
        habit = self.habit()
        return self.ranking()[0].actions[0] if habit is None else habit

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

        finalists = self._test(self._finalists(kept), kept)
        standard = next(plan for plan in finalists if plan.actions[0] == usual)

        def rank(plan: Plan) -> float:
            """In doubt, the policy's choice stands."""
            worth = plan.worth()
            if plan is standard:
                return worth
            return worth - plan.luck(standard, self._doubt) - SLIGHT * worth * (1 - worth)

        return sorted(finalists, key=rank, reverse=True)

    # Planning

    def _try(self, actions: list[int]) -> Plan:
        plan = Plan(actions)
        self._play_short(plan)
        while not plan.is_certain and len(plan.short) < self._tactics.first_playouts:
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
        goes_on = world.actors() == (self.seat,) and self._tactics.plans_on(world, self.world)
        return world if goes_on and not isinstance(world.step, SecretChoice) else None

    # Testing

    def _finalists(self, kept: list[int]) -> list[Plan]:
        best: dict[int, Plan] = {}
        for plan in sorted(self._plans, key=Plan.worth, reverse=True):
            first = plan.actions[0]
            if first not in best and (len(best) < FINALISTS or first in kept):
                best[first] = plan
        return sorted(best.values(), key=lambda plan: plan.actions[0] not in kept)

    def _test(self, finalists: list[Plan], kept: list[int]) -> list[Plan]:
        """Round by round, so that all meet the same luck. Returns those that are left."""
        for number in range(1, SHORT_PLAYOUTS):
            finalists = self._contenders(finalists, kept)
            for plan in finalists:
                if len(finalists) == 1 or self._meter.used() >= 1:
                    return finalists
                if not plan.is_certain and len(plan.short) == number:
                    self._play_short(plan)
        if self._is_brief:
            return finalists
        for number in range(LONG_PLAYOUTS):
            worths: list[float] = []
            for plan in finalists:
                if len(finalists) == 1 or self._meter.used() >= 1:
                    return finalists
                worths.append(self._playouts.long(plan.actions, number))
            for plan, worth in zip(finalists, worths, strict=True):
                plan.add_long(worth)
            finalists = self._contenders(finalists, kept)
        return finalists

    def _contenders(self, plans: list[Plan], kept: list[int]) -> list[Plan]:
        best = max(plans, key=Plan.worth)
        return [
            plan
            for plan in plans
            if plan.actions[0] in kept
            or plan.worth() + 2 * plan.luck(best, self._doubt) > best.worth() - OUT_OF_REACH
        ]

    def _play_short(self, plan: Plan) -> None:
        worth = self._playouts.short(plan.actions, len(plan.short))
        plan.add_short(worth, self._playouts.was_certain)
