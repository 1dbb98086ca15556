"""What a ranch is worth to its owner, in points at the end of the game."""

from collections.abc import Iterator, Sequence
from math import exp
from typing import Final, NamedTuple

from ranchtable.games.horses.cards import Card
from ranchtable.games.horses.friendship import with_friends
from ranchtable.games.horses.packs.ranch_shows import SHOWS_PER_ROUND
from ranchtable.games.horses.vocabulary import DISCIPLINES, TERRAINS
from ranchtable.games.ranch.land import Hex
from ranchtable.games.ranch.moving import boarded
from ranchtable.games.ranch.scoring import score_parts
from ranchtable.games.ranch.state import RanchState
from ranchtable.games.ranch.unlocking import within_reach

# The first of each good. Further ones are worth ever less, as fewer turns are left to spend them.
CARROT: Final = 0.3
BOOT: Final = 0.2
CARROTS_A_TURN: Final = 5
BOOTS_A_TURN: Final = 3
SPARE_GOOD: Final = 0.01  # One that is never spent still breaks a tie.
PRIZE_GOOD: Final = 0.15
PRIZE_HORSE: Final = 2.2
STABLE_PLACE: Final = 0.6
AREA_PLACE: Final = 0.2
LONELY_SHARE: Final = 0.5  # Of its points, while a horse may still find a friend.
# A gain that takes one more step counts for less, so that each step towards it is worth taking.
PATIENCE: Final = 0.97


class Holdings(NamedTuple):
    """All of a seat's own that a turn can change, real or planned."""

    horses: tuple[Card, ...]
    boarded: tuple[Card, ...]
    areas: tuple[Hex, ...]
    carrots: int
    boots: int
    markers: int
    points: int
    dice: int
    buy_discount: int
    unlock_discount: int


def holdings_of(world: RanchState, seat: int) -> Holdings:
    return Holdings(
        tuple(world.owned[seat]),
        tuple(boarded(world, seat)),
        tuple(world.areas[seat]),
        world.carrots[seat],
        world.boots[seat],
        world.markers[seat],
        world.bonus_points[seat],
        world.bonus_dice[seat],
        world.buy_discount,
        world.unlock_discount,
    )


class _Chance(NamedTuple):
    """A show that is still to come."""

    discipline: int
    is_this_round: bool
    rival_dice: int
    prize: float


class Appraiser:
    """Rates one seat's holdings, while the rivals stay as they are in one position."""

    def __init__(self, world: RanchState, seat: int) -> None:
        self.world, self.game, self.seat = world, world.game, seat
        self.turns_left = self.game.numbers["rounds"] - world.round  # After this one.
        self._shows = list(self._coming_shows())
        may_grow = self.turns_left or any(show.prize for show in self._shows)
        self._growth = min(1.0, (self.turns_left + 0.5) / 2) if may_grow else 0.0
        own = [world.homes[card] for card in world.owned[seat]]
        self._room = [
            room - world.crowd[h] + own.count(h) for h, room in enumerate(world.land.room)
        ]
        self._ranches: dict[object, float] = {}

    def worth(self, own: Holdings) -> float:
        key = own.horses, own.boarded, own.areas, own.dice
        if key not in self._ranches:
            self._ranches[key] = self.herd(own.horses, own.areas, own.dice) + self._space(own)
        boots = own.boots + own.markers * self.game.numbers["marker_discount"]
        goods = self._goods(own.carrots, CARROT, CARROTS_A_TURN)
        return self._ranches[key] + own.points + goods + self._goods(boots, BOOT, BOOTS_A_TURN)

    def herd(self, cards: Sequence[Card], areas: Sequence[Hex] = (), extra_dice: int = 0) -> float:
        """Points now, points that a friend would bring, and prizes to expect."""
        game, horses = self.game, self.game.horses
        terrains = [self.world.land.terrain[area] for area in areas]
        worth: float = sum(score_parts(game, cards, terrains, 0).values())
        if game.level.only_friends_score:
            lonely = set(cards).difference(with_friends(horses, cards))
            worth += LONELY_SHARE * self._growth * sum([1 + horses[c].trophies for c in lonely])
        best = self._best_dice(cards)
        for show in self._shows:
            if printed := best[show.discipline]:
                dice = printed + extra_dice * show.is_this_round
                worth += show.prize * dice / (dice + show.rival_dice)
        return worth

    def places(self, own: Holdings) -> tuple[int, list[int]]:
        """Free in the stable, and in areas by terrain, once each horse stands where it best can."""
        free = [0] * len(TERRAINS)
        for area in own.areas:
            free[self.world.land.terrain[area]] += self._room[area]
        for card in own.horses:
            if card not in own.boarded:
                free[self.game.horses[card].terrain] -= 1
        stabled = sum([-places for places in free if places < 0])
        return self.game.numbers["stable_size"] - stabled, [max(0, places) for places in free]

    def _space(self, own: Holdings) -> float:
        (stable, areas), wanted = self.places(own), self.turns_left + 1
        stable_worth = STABLE_PLACE * min(stable, wanted, 2)
        return self._growth * (stable_worth + AREA_PLACE * min(sum(areas), wanted))

    def _goods(self, count: int, first: float, a_turn: int) -> float:
        need = a_turn * self.turns_left
        return SPARE_GOOD * count + (first * need * (1 - exp(-count / need)) if need else 0)

    def _best_dice(self, cards: Sequence[Card]) -> list[int]:
        dice = [(0,) * len(DISCIPLINES), *[self.game.horses[card].dice for card in cards]]
        return [max(column) for column in zip(*dice, strict=True)]

    def _coming_shows(self) -> Iterator[_Chance]:
        world, game = self.world, self.game
        others = world.seats_from(self.seat)[1:]
        rivals = [(self._best_dice(world.owned[s]), world.bonus_dice[s]) for s in others]
        for number in range(world.shows_held + (world.contest is not None), len(world.schedule)):
            show, round_ = game.shows[world.schedule[number]], number // SHOWS_PER_ROUND + 1
            is_now, discipline = round_ == world.round, show.discipline
            dice = sum([b[discipline] + extra * is_now for b, extra in rivals if b[discipline]])
            goods = show.carrots + show.boots + show.markers * game.numbers["marker_discount"]
            prize = PRIZE_GOOD * goods * (round_ < game.numbers["rounds"])
            yield _Chance(discipline, is_now, dice, prize + PRIZE_HORSE * show.horses)


class Planner:
    """Looks ahead through gifts and main actions, without playing them."""

    def __init__(self, appraiser: Appraiser, world: RanchState) -> None:
        self.appraiser = appraiser
        self.world = world
        self.numbers = world.game.numbers
        self.own = holdings_of(world, appraiser.seat)
        self.worth = appraiser.worth(self.own)

    def take_best_of(self, cards: Sequence[Card]) -> None:
        self._adopt_best([(self._with(card), 0) for card in self._housable(cards)])

    def take_main_action(self) -> None:
        self._adopt_best([*self._work(), *self._purchases(), *self._unlocks()])

    def _adopt_best(self, plans: list[tuple[Holdings, int]]) -> None:
        """Each plan comes with the number of exchanges that it takes."""
        worth, now = self.appraiser.worth, self.appraiser.worth(self.own)
        gains = [
            ((worth(plan) - now) * PATIENCE ** (1 + exchanges), plan)
            for plan, exchanges in plans
            if plan.carrots >= 0 and plan.boots >= 0
        ]
        gain, self.own = max([(0.0, self.own), *gains])
        self.worth += gain

    def _housable(self, cards: Sequence[Card]) -> list[Card]:
        (stable, areas), horses = self.appraiser.places(self.own), self.world.game.horses
        new = [card for card in cards if card not in self.own.horses]
        return [card for card in new if stable > 0 or areas[horses[card].terrain]]

    def _with(self, card: Card) -> Holdings:
        return self.own._replace(horses=(*self.own.horses, card))

    def _work(self) -> Iterator[tuple[Holdings, int]]:
        own, goods = self.own, self.numbers["work_goods"]
        for carrots in range(goods + 1):
            yield own._replace(carrots=own.carrots + carrots, boots=own.boots + goods - carrots), 0

    def _purchases(self) -> Iterator[tuple[Holdings, int]]:
        for card in self._housable(self.world.display.cards()):
            price = max(0, self.world.game.horses[card].price - self.own.buy_discount)
            yield self._paid(self._with(card)._replace(buy_discount=0), carrots=price)

    def _unlocks(self) -> Iterator[tuple[Holdings, int]]:
        own, saving = self.own, self.numbers["marker_discount"]
        for area in within_reach(self.world, self.appraiser.seat):
            if area not in own.areas:
                cost = max(0, self.world.land.cost[area] - own.unlock_discount)
                markers = min(own.markers, -(-cost // saving))
                plan = own._replace(
                    areas=(*own.areas, area), markers=own.markers - markers, unlock_discount=0
                )
                yield self._paid(plan, boots=max(0, cost - markers * saving))

    def _paid(self, plan: Holdings, carrots: int = 0, boots: int = 0) -> tuple[Holdings, int]:
        """The plan after paying, and how many exchanges that takes. It may end up in debt."""
        rate = self.numbers["exchange_rate"]
        few_carrots, few_boots = max(0, carrots - plan.carrots), max(0, boots - plan.boots)
        paid = plan._replace(
            carrots=plan.carrots - carrots + few_carrots - rate * few_boots,
            boots=plan.boots - boots + few_boots - rate * few_carrots,
        )
        return paid, few_carrots + few_boots
