"""Playing on in sampled worlds, by a game's policy, until a position can be judged."""

from random import Random
from typing import Final

from ranchtable.bots.search.budget import Meter
from ranchtable.bots.search.judge import Judge
from ranchtable.core.perspective import Perspective
from ranchtable.core.state import State
from ranchtable.core.steps import CHANCE, SecretChoice

KEPT_WORLDS: Final = 64


class Playouts:
    """Playouts with the same number share their world and their dice, so they compare fairly."""

    def __init__(self, perspective: Perspective, judge: Judge, meter: Meter, rng: Random) -> None:
        self.seat = perspective.seat
        self.root = perspective.sample_world(rng)
        self.was_certain = True  # Whether the last playout met no chance and no rival's choice.
        # Whether even the seat's own actions can come out differently in another world.
        self._worlds_differ = (
            isinstance(self.root.step, SecretChoice) or judge.tactics.reveals_secrets()
        )
        self._perspective = perspective
        self._judge = judge
        self._scoring = judge.tactics.scoring(self.root, self.seat, rng)
        self._meter = meter
        self._rng = rng
        self._worlds = [self.root]
        self._seed = rng.getrandbits(30)
        self._dice = Random(0)

    def short(self, actions: list[int], number: int) -> float:
        """What it is worth once the policy has gone on to the first position that can be judged.

        The first one does without the luck that it can, since many plans get no second.
        """
        turns = self._judge.tactics.lookahead(self.root)
        # Until a rival decides, a secret only shifts the judgement, so it must shift all alike.
        meets_secrets = turns > 0 or self._worlds_differ
        world = self._world(number if meets_secrets else 0)
        return self._play(world, actions, number, turns, is_plain=not number)

    def long(self, actions: list[int], number: int) -> float:
        """The same after everybody's next turn."""
        turns = self.root.game.players + 1
        return self._play(self._world(number), actions, number, turns, is_plain=False)

    def _play(
        self, since: State, actions: list[int], number: int, turns: int, is_plain: bool
    ) -> float:
        self._meter.playouts += 1
        seat, tactics, world = self.seat, self._judge.tactics, since.copy()
        self.was_certain = not self._worlds_differ
        for action in actions:
            world.play(seat, action)
        has_dice = False
        while not world.is_over():
            is_far = world.turn >= since.turn + turns or tactics.is_final(world)
            if is_far and tactics.is_quiet(world, since):
                break
            actor = world.actors()[0]
            self.was_certain = self.was_certain and actor == seat
            if actor != CHANCE:
                legal = world.actions_for(actor)
                forced = len(legal) == 1
                world.play(actor, legal[0] if forced else tactics.policy(world, actor, self._rng))
            elif is_plain and tactics.may_skip(world):
                world.steps.pop()
                world.settle()
            else:
                if not has_dice:  # Seeding is slow, and many playouts need no dice.
                    self._dice.seed(self._seed + number)
                    has_dice = True
                world.play(actor, world.sample_chance(self._dice))
        return self._judge.worth(world, seat, self._scoring)

    def _world(self, number: int) -> State:
        place = number % KEPT_WORLDS
        while place >= len(self._worlds):
            self._worlds.append(self._perspective.sample_world(self._rng))
        return self._worlds[place]
