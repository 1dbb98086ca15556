"""Rules of thumb for Fantasy Ranch.

In a turn it tries each action on a copy, and rates the ranch that results together with the best
use of the main actions that are left. So a discount, a sale or an exchange is taken when it makes
a better main action possible.
"""

from collections.abc import Callable
from math import inf
from random import Random
from statistics import fmean
from typing import Final, TypeAlias

from ranchtable.bots.heuristics.ranch_worth import BOOT, CARROT, Appraiser, Planner, holdings_of
from ranchtable.core.steps import CHANCE
from ranchtable.games.horses.shows import Enter
from ranchtable.games.ranch.components import Ability
from ranchtable.games.ranch.draft import Discard, Keep
from ranchtable.games.ranch.effects import bar_ability
from ranchtable.games.ranch.employees import Hire
from ranchtable.games.ranch.gifts import Gift
from ranchtable.games.ranch.goods import ChooseGoods
from ranchtable.games.ranch.housing import House
from ranchtable.games.ranch.joining import ClaimStable, PlaceTile
from ranchtable.games.ranch.land import Hex
from ranchtable.games.ranch.searching import Breed, BuyOrDiscard, Scout
from ranchtable.games.ranch.set_up import OpenFirstArea
from ranchtable.games.ranch.state import RanchState

Rating: TypeAlias = Callable[[int], float]

SAMPLED_DRAWS: Final = 4
EFFORT: Final = 0.005  # What any action must gain, so that nothing is done for nothing.
NEW_BONUS_CARDS: Final = 0.5
CARD_IN_HAND: Final = 0.25
STABLED_HORSE: Final = -0.02  # In an area it leaves the stable free for whichever horse comes.
# The worth of a unit of each effect, for choosing the next turn's employee.
EFFECT_WORTH: Final = {
    "extra_action": 1.5,
    "free_horse": 0.4,
    "free_foal": 0.7,
    "points": 1.0,
    "goods": CARROT,
    "buy_discount": CARROT,
    "unlock_discount": BOOT,
    "extra_die": 0.15,
    "scout": 0.5,
    "breeder": 1.0,
}


def choose(world: RanchState, seat: int, rng: Random) -> int:
    actions = world.legal_actions(seat)
    rng.shuffle(actions)
    return max(actions, key=_Rancher(world, seat, rng).rating())


class _Rancher:
    def __init__(self, world: RanchState, seat: int, rng: Random) -> None:
        self.world = world
        self.seat = seat
        self.rng = rng
        self.appraiser = Appraiser(world, seat)

    def rating(self) -> Rating:
        world, say, herd = self.world, self.world.game.notation, self.appraiser.herd
        kept = [] if world.draft is None else world.draft.kept(self.seat)
        match world.step:
            case Keep():
                return lambda action: herd([*kept, say.keep[action]])
            case Discard():
                return lambda action: herd([card for card in kept if card != say.discard[action]])
            case Hire():
                return lambda action: self.employee(world.game.employees[say.hire[action]])
            case PlaceTile():  # Nobody knows yet which stable will be theirs.
                return lambda action: 0
            case ClaimStable():
                return lambda action: self.stable(say.claim[action])
            case OpenFirstArea() as step:
                return lambda action: self.first_area(step.area_for(world, say.open[action]))
            case Enter() as show:
                return lambda action: show.dice(world, say.enter[action])
        return lambda action: self.outcome(world, action)

    # Setting up

    def employee(self, ability: Ability) -> float:
        is_barred = self.world.round and bar_ability(self.world, self.seat, ability, "R28")
        return 0 if is_barred else EFFECT_WORTH[ability.effect] * max(1, ability.amount)

    def first_area(self, area: Hex) -> float:
        """A dear one, which many of our horses can use."""
        world, own = self.world, holdings_of(self.world, self.seat)
        return self.appraiser.worth(own._replace(areas=(area,))) + BOOT * world.land.cost[area]

    def stable(self, stable: Hex) -> float:
        world = self.world
        terrains = {world.game.horses[card].terrain for card in world.owned[self.seat]}
        areas = world.land.areas_beside[stable]
        return max(self.first_area(a) for a in areas if world.land.terrain[a] in terrains)

    # Turns and gifts

    def outcome(self, world: RanchState, action: int) -> float:
        """What the ranch is worth after this action and the small decisions that it leads to."""
        say = world.game.notation
        if action == say.end:
            return self.appraiser.worth(holdings_of(world, self.seat)) + self.readiness(world)
        if action in say.exchange and not world.main_actions:
            return -inf  # The rate will be the same when the goods are needed.
        if action == say.refresh:
            return self.prospects(world) + NEW_BONUS_CARDS
        after = world.copy()
        # Play stops with the decision at hand, so that every action is rated at the same moment.
        del after.steps[:-1]
        after.apply(self.seat, action)
        return self.follow(after) - EFFORT

    def follow(self, world: RanchState) -> float:
        step = world.step
        if isinstance(step, Scout | Breed):
            return fmean(self.follow(self.drawn(world)) for _ in range(SAMPLED_DRAWS))
        if world.actors() == (CHANCE,):  # A refill. Nothing is planned on what it may bring.
            world.steps.pop()
            world.settle()
            return self.follow(world)
        if isinstance(step, ChooseGoods | House | BuyOrDiscard):
            return max(self.outcome(world, action) for action in world.legal_actions(self.seat))
        return self.prospects(world)

    def drawn(self, world: RanchState) -> RanchState:
        after = world.copy()
        after.apply(CHANCE, after.sample_chance(self.rng))
        return after

    def prospects(self, world: RanchState) -> float:
        """The ranch as it is, and the best use of a pending gift and the open main actions."""
        plan = Planner(self.appraiser, world)
        if isinstance(step := world.step, Gift):
            plan.take_best_of(step.cards)
        for _ in range(world.main_actions):
            plan.take_main_action()
        return plan.worth + self.readiness(world)

    def readiness(self, world: RanchState) -> float:
        hand = CARD_IN_HAND * len(world.hands[self.seat]) if self.appraiser.turns_left else 0
        return hand + STABLED_HORSE * world.crowd[world.stables[self.seat]]
