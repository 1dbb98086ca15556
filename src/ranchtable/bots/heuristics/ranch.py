"""Rules of thumb for Fantasy Ranch. Each choice is rated in points at the end of the game."""

from collections.abc import Callable
from random import Random
from typing import Final, TypeAlias

from ranchtable.bots.heuristics.ranch_set_up import Settler
from ranchtable.bots.heuristics.ranch_turn import Rancher
from ranchtable.bots.heuristics.ranch_weights import WEIGHTS, Weights
from ranchtable.bots.heuristics.ranch_worth import Appraiser
from ranchtable.games.horses.shows import Enter
from ranchtable.games.ranch.components import Ability
from ranchtable.games.ranch.draft import Discard, Keep
from ranchtable.games.ranch.effects import bar_ability
from ranchtable.games.ranch.employees import Hire
from ranchtable.games.ranch.gifts import Gift
from ranchtable.games.ranch.goods import ChooseGoods
from ranchtable.games.ranch.housing import House
from ranchtable.games.ranch.joining import ClaimStable, PlaceTile
from ranchtable.games.ranch.searching import BuyOrDiscard
from ranchtable.games.ranch.set_up import OpenFirstArea
from ranchtable.games.ranch.state import RanchState
from ranchtable.games.ranch.turns import Turn

Rating: TypeAlias = Callable[[int], float]

# The worth of a unit of each effect, for choosing the next turn's employee.
EFFECT_WORTH: Final = {
    "extra_action": 1.5,
    "free_horse": 0.4,
    "free_foal": 0.7,
    "points": 1.0,
    "goods": 0.3,
    "buy_discount": 0.3,
    "unlock_discount": 0.2,
    "extra_die": 0.15,
    "scout": 0.5,
    "breeder": 1.0,
}


def choose(world: RanchState, seat: int, rng: Random) -> int:
    return choose_by(WEIGHTS[world.game.mode], world, seat, rng)


def choose_by(weights: Weights, world: RanchState, seat: int, rng: Random) -> int:
    step, actions = world.step, world.legal_actions(seat)
    if not isinstance(step, Turn | Gift | ChooseGoods | BuyOrDiscard):
        rng.shuffle(actions)
        return max(actions, key=_rating(weights, world, seat))

    # A horse in an area leaves the stable free for whichever comes, and new cards cost nothing.
    say, stable = world.game.notation, world.stables[seat]
    moves = say.move.actions
    for action in actions:
        if action == say.refresh or (action in moves and say.move[action][1] != stable):
            return action

    rancher = Rancher(Appraiser(world, seat, weights), actions, rng)
    if isinstance(step, Gift):
        return rancher.take_gift(step.cards)
    if isinstance(step, ChooseGoods):
        return rancher.choose_goods()
    return rancher.next_in_turn() if isinstance(step, Turn) else rancher.buy_or_discard()


def _rating(weights: Weights, world: RanchState, seat: int) -> Rating:
    step, say = world.step, world.game.notation
    match step:
        case Enter() as show:
            return lambda action: show.dice(world, say.enter[action])
        case Hire():
            return lambda action: _employee(world, seat, world.game.employees[say.hire[action]])
        case House():  # The areas are all of one terrain.
            return lambda action: 0
    settler, stable = Settler(Appraiser(world, seat, weights)), world.stables[seat]
    match step:
        case Keep():
            return lambda action: settler.keep(say.keep[action])
        case Discard():
            return lambda action: settler.discard(say.discard[action])
        case PlaceTile():
            return lambda action: settler.place(say.place[action])
        case ClaimStable():
            return lambda action: settler.stable(say.claim[action])
        case OpenFirstArea() as first:
            return lambda action: settler.first_area(
                stable, first.area_for(world, say.open[action])
            )
    raise AssertionError(f"no rule of thumb for {step}")


def _employee(world: RanchState, seat: int, ability: Ability) -> float:
    is_barred = world.round and bar_ability(world, seat, ability, "R28")
    return 0 if is_barred else EFFECT_WORTH[ability.effect] * max(1, ability.amount)
