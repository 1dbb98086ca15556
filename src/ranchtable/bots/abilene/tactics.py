"""Abilene for the search. It judges any position in a turn, and never by a herd's health.

So its moves give nothing away. Where to put sick herds and what to guess is left to chance.
"""

from random import Random
from typing import Final

from ranchtable.bots.abilene import policy as heuristic
from ranchtable.bots.abilene.features import standing_of
from ranchtable.bots.search.tactics import Tactics
from ranchtable.core.numbers import pick
from ranchtable.games.abilene.rules import notation
from ranchtable.games.abilene.rules.driving import Drive
from ranchtable.games.abilene.rules.fields import (
    STEPS_TO_TOWN,
)
from ranchtable.games.abilene.rules.health import ChooseSick, chance_of_sick
from ranchtable.games.abilene.rules.hiring import Hire
from ranchtable.games.abilene.rules.loans import Offer, Payment
from ranchtable.games.abilene.rules.money import OWN_PRICE
from ranchtable.games.abilene.rules.riding import Ride, Roll
from ranchtable.games.abilene.rules.routes import DRIVE_POINTS
from ranchtable.games.abilene.rules.sales import Guess
from ranchtable.games.abilene.state import AbileneState

# The higher, the more a guess follows the odds. At 0 it is a coin toss, which nobody can exploit.
GUESS_SHARPNESS: Final = 3.0


class AbileneTactics(Tactics[AbileneState]):
    def policy(self, world: AbileneState, seat: int, rng: Random) -> int:
        return heuristic.choose(world, seat, rng)

    def is_quiet(self, world: AbileneState, since: AbileneState) -> bool:
        step = world.steps[-1]
        return isinstance(step, (Drive, Roll, Ride, Guess, Hire))

    def is_final(self, world: AbileneState) -> bool:
        is_last_herd = len(world.sales) + 1 == world.game.herds_to_end
        return is_last_herd and isinstance(world.steps[-1], Guess)

    def reckon(self, world: AbileneState, seat: int) -> tuple[float, float]:
        """Each guess about the last herd is as likely right as wrong."""
        guess = world.steps[-1]
        assert isinstance(guess, Guess)
        sale, ways, chance, lead = guess.sale, 1 << len(guess.seats), 0.0, 0.0
        for right in range(ways):
            scores = world.scores()
            scores[sale.seller] += sale.price
            for place, guesser in enumerate(guess.seats):
                won = sale.stake if right >> place & 1 else -sale.stake
                scores[guesser] += won
                scores[sale.seller] -= won
            own = scores.pop(seat)
            chance += (own >= max(scores)) / (1 + scores.count(own))
            lead += (own - max(scores)) / self.point
        return chance / ways, lead / ways

    def habit(self, world: AbileneState, seat: int, rng: Random) -> int | None:
        step = world.steps[-1]
        if isinstance(step, ChooseSick):
            return pick(rng, world.actions_for(seat))
        if isinstance(step, Guess):
            return (
                notation.DOUBT if rng.random() < _doubting(world, seat, step) else notation.BELIEVE
            )
        return self.policy(world, seat, rng) if isinstance(step, (Payment, Offer)) else None

    def plans_on(self, world: AbileneState, since: AbileneState) -> bool:
        return world.turn == since.turn

    def tempting(self, world: AbileneState, seat: int) -> list[int]:
        actions = world.actions_for(seat)
        if not isinstance(world.steps[-1], Drive):
            return actions
        return [action for action in actions if _makes_headway(action)]

    def stage(self, world: AbileneState) -> list[int]:
        step, game = world.steps[-1], world.game
        sale = step.sale if isinstance(step, Guess) else None
        left = game.herds_to_end - len(world.sales) - (sale is not None)
        is_driving = sale is not None or isinstance(step, (Drive, Hire))
        return [
            game.players - 2,
            left,
            min(left, 1),
            min(left, 2),
            min(left, 3),
            min(left, 5),
            min(left, 9),
            0 if sale is None else sale.price // OWN_PRICE,
            world.points,
            int(world.points == DRIVE_POINTS),
            int(is_driving),
            int(isinstance(step, Hire)),
            len(world.dice),
            min(10, (world.turn - world.last_sale_turn) * 10 // game.stall_turns),
        ]

    def standing(self, world: AbileneState, seat: int) -> list[int]:
        return standing_of(world, seat)


def _doubting(world: AbileneState, seat: int, guess: Guess) -> float:
    """A seller who could count on one answer would sell the herds that suit it."""
    sick = chance_of_sick(world, seat, guess.sale.herd)
    healthy = (1 - sick) * (1.0 if world.game.believed_pays else 0.5)
    weight: float = sick**GUESS_SHARPNESS
    other: float = healthy**GUESS_SHARPNESS
    return weight / (weight + other)


def _makes_headway(action: int) -> bool:
    route = notation.DRIVE[action]
    return STEPS_TO_TOWN[route.end] < STEPS_TO_TOWN[route.start]


TACTICS: Final = AbileneTactics(point=OWN_PRICE, first_playouts=6)
