"""Abilene for the search. It judges any position in a turn, and never by a herd's health.

So its moves give nothing away. Where to put sick herds and what to guess is left to chance.
"""

from random import Random
from typing import Final

from ranchtable.bots.heuristics import abilene as heuristic
from ranchtable.bots.heuristics.abilene_reach import CHANCE_OF, dice_between, has_clear_run
from ranchtable.bots.search.tactics import Tactics
from ranchtable.core.numbers import pick
from ranchtable.games.abilene import notation as say
from ranchtable.games.abilene.board import HERD, Board, colour_of
from ranchtable.games.abilene.driving import Drive
from ranchtable.games.abilene.fields import (
    HERD_STARTS,
    PASTURE_OF,
    RADIUS,
    STEPS_TO_TOWN,
    TOWN,
    Field,
)
from ranchtable.games.abilene.health import ChooseSick, chance_of_sick
from ranchtable.games.abilene.hiring import Hire
from ranchtable.games.abilene.loans import Offer, Payment
from ranchtable.games.abilene.money import OWN_PRICE
from ranchtable.games.abilene.riding import Ride, Roll
from ranchtable.games.abilene.routes import DRIVE_POINTS
from ranchtable.games.abilene.sales import Guess
from ranchtable.games.abilene.state import AbileneState

# The higher, the more a guess follows the odds. At 0 it is a coin toss, which nobody can exploit.
GUESS_SHARPNESS: Final = 3.0

# Where a herd stands: by its steps to town, and whether it can go a full turn's way.
_READY: Final = 0
_BLOCKED: Final = 1
_UNDER_WAY: Final = 2
_AT_THE_RIM: Final = 3
_STUCK: Final = 4
_STAGES: Final = 5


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
            return say.DOUBT if rng.random() < _doubting(world, seat, step) else say.BELIEVE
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
        board = world.board
        rivals = [
            field
            for rival, cowboys in enumerate(board.cowboys)
            if rival != seat
            for field in cowboys
        ]
        return _herds(world, seat, rivals) + _cowboys(world, seat, rivals)


def _doubting(world: AbileneState, seat: int, guess: Guess) -> float:
    """A seller who could count on one answer would sell the herds that suit it."""
    sick = chance_of_sick(world, seat, guess.sale.herd)
    healthy = (1 - sick) * (1.0 if world.game.believed_pays else 0.5)
    weight: float = sick**GUESS_SHARPNESS
    other: float = healthy**GUESS_SHARPNESS
    return weight / (weight + other)


def _makes_headway(action: int) -> bool:
    route = say.DRIVE[action]
    return STEPS_TO_TOWN[route.end] < STEPS_TO_TOWN[route.start]


def _tenths(dice: int) -> int:
    return int(10 * CHANCE_OF[dice] + 0.5)


def _stage_of(board: Board, field: Field) -> int:
    steps, is_clear = STEPS_TO_TOWN[field], has_clear_run(board, field)
    if steps <= DRIVE_POINTS:
        return _READY if is_clear else _BLOCKED
    if not is_clear:
        return _STUCK
    return _AT_THE_RIM if steps == RADIUS else _UNDER_WAY


def _herds(world: AbileneState, seat: int, rivals: list[Field]) -> list[int]:
    """By stage, the own and the rustled herds and how exposed each kind is; then the best ones."""
    board, is_active = world.board, seat == world.active
    counts, risks = [0] * (2 * _STAGES), [0] * (2 * _STAGES)
    best = second = safest = exposed = exposed_near = for_sale = headway = near_town = 0
    for field in board.herds_on(seat):
        price = 1 if colour_of(board.herds[field]) == seat else 2
        stage, steps, dice = _stage_of(board, field), STEPS_TO_TOWN[field], 0
        for start in rivals:
            dice |= dice_between(board, start, field)
        counts[2 * stage + price - 1] += 1
        risks[2 * stage + price - 1] += _tenths(dice)
        headway += price * (RADIUS - steps)
        exposed |= dice
        if steps <= DRIVE_POINTS:
            exposed_near |= dice
            near_town += DRIVE_POINTS - steps
        if stage == _READY:
            best, second = max(best, price), max(second, min(best, price))
            safest = max(safest, price * (10 - _tenths(dice)))
            if is_active and steps <= world.points and field not in world.moved:
                for_sale = max(for_sale, price)
    rustled = sum(counts[1::2])
    return [
        *counts,
        *risks,
        best,
        min(best, 1),
        second,
        safest,
        for_sale,
        headway,
        near_town,
        _tenths(exposed),
        _tenths(exposed_near),
        min(rustled, 1),
        min(rustled, 2),
        min(rustled, 4),
        min(counts[2 * _AT_THE_RIM + 1] + counts[2 * _UNDER_WAY + 1], 1),
        min(counts[2 * _AT_THE_RIM] + counts[2 * _UNDER_WAY], 1),
        min(len(board.free(HERD_STARTS[seat])), 3),
        min(len(board.free(HERD_STARTS[seat])), 1),
    ]


def _cowboys(world: AbileneState, seat: int, rivals: list[Field]) -> list[int]:
    """What they can reach, with any dice and with those that are still to be used."""
    board, rolled = world.board, 0
    if seat == world.active:
        for die in world.dice:
            rolled |= 1 << die
    prey = [f for f in range(TOWN) if board.holders[f] == HERD and PASTURE_OF[f] != seat]
    all_prey = each_prey = intruders = at_home = prey_now = prize_now = near_rival = 0
    for start in board.cowboys[seat]:
        dice = prize = 0
        for field in prey:
            reach = dice_between(board, start, field)
            dice |= reach
            if STEPS_TO_TOWN[field] <= DRIVE_POINTS:
                prize |= reach
        for field in rivals:
            if PASTURE_OF[field] == seat:
                intruders |= dice_between(board, start, field)
        all_prey |= dice
        each_prey += _tenths(dice)
        pasture = PASTURE_OF[start]
        at_home += pasture == seat
        if pasture != seat and pasture < world.game.players:
            near_rival += RADIUS + 1 - STEPS_TO_TOWN[start]
        if start not in world.moved:
            prey_now |= dice & rolled
            prize_now |= prize & rolled
    cowboys = world.cowboys_in_play(seat)
    return [
        cowboys,
        min(cowboys, 1),
        min(cowboys, 2),
        at_home,
        near_rival,
        _tenths(all_prey),
        each_prey,
        _tenths(intruders),
        int(prey_now > 0),
        int(prize_now > 0),
        min(max(world.cash[seat], 0) // OWN_PRICE, 2),
    ]


TACTICS: Final = AbileneTactics(point=OWN_PRICE, first_playouts=6)
