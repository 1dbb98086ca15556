"""What a ranch is worth to its owner, in points at the end of the game."""

from __future__ import annotations

from functools import lru_cache
from math import exp
from typing import Final

from ranchtable.bots.heuristics.ranch_weights import Weights
from ranchtable.games.horses.cards import Card, best_dice
from ranchtable.games.horses.friendship import SMALLEST_SET
from ranchtable.games.horses.packs.ranch_shows import SHOWS_PER_ROUND
from ranchtable.games.horses.vocabulary import DISCIPLINES, SYMBOLS, TERRAINS
from ranchtable.games.ranch.land import NOWHERE, Hex
from ranchtable.games.ranch.state import RanchState

SPARE_GOOD: Final = 0.01  # One that is never spent still breaks a tie.
PLENTY: Final = 60  # Of a good. More add nothing.
UNSEEN_DICE: Final = 1.5  # A rival's in each discipline, while the draft hides their horses.
LAST_CHANCE: Final = 0.5  # What the rest of a round counts for, in turns.


@lru_cache(maxsize=256)
def _worth_by_count(first: float, need: float) -> list[float]:
    return [
        SPARE_GOOD * count + (first * need * (1 - exp(-count / need)) if need else 0.0)
        for count in range(PLENTY + 1)
    ]


class _Show:
    """One that is still to come."""

    def __init__(self, prize: float, rival_dice: float, is_this_round: bool) -> None:
        self.prize = prize
        self.rival_dice = rival_dice
        self.is_this_round = is_this_round


class Appraiser:
    """Prices things for one seat, while the rivals stay as they are in one position."""

    def __init__(self, world: RanchState, seat: int, weights: Weights) -> None:
        game, numbers = world.game, world.game.numbers
        self.world = world
        self.seat = seat
        self.weights = weights
        self.horses = game.horses
        self.turns_left: int = numbers["rounds"] - world.round  # After this one.
        self._carrots = _worth_by_count(weights.carrot, weights.carrots_a_turn * self.turns_left)
        self._boots = _worth_by_count(weights.boot, weights.boots_a_turn * self.turns_left)
        self._horse_points: int = numbers["horse_points"]
        self._trophy_points: int = numbers["trophy_points"]
        self._area_points: int = numbers["area_points"]
        has_full_ranch = "full_ranch" in game.level.scores
        self._full_ranch_points: int = numbers["full_ranch_points"] if has_full_ranch else 0
        self._extra_dice: int = world.bonus_dice[seat]
        # Horses that came back to the stable in this turn cannot leave it again (R11).
        self.stuck = [card for card in world.moved if world.homes[card] == world.stables[seat]]
        self.stable_size: int = numbers["stable_size"] - len(self.stuck)

        self._shows: list[list[_Show]] = [[] for _ in DISCIPLINES]
        self._list_shows()
        may_grow = self.turns_left > 0 or any(self._shows)
        chances = self.turns_left + LAST_CHANCE if may_grow else 0.0
        stays_lonely: float = (1 - weights.finding_a_friend) ** chances
        self._lonely = 1 - stays_lonely if game.level.only_friends_score else 1.0
        growth = min(1.0, chances / 2)
        self._stable_place = weights.stable_place * growth
        self._area_place = weights.area_place * growth

    def goods(self, carrots: int, boots: int) -> float:
        most = PLENTY
        return (
            self._carrots[carrots if carrots < most else most]
            + self._boots[boots if boots < most else most]
        )

    def points(self, card: Card) -> int:
        return self._horse_points + self.horses[card].trophies * self._trophy_points

    def friends(self, count: int, points: int) -> float:
        """The horses of one symbol."""
        return points * (1.0 if count >= SMALLEST_SET else self._lonely)

    def prizes(self, discipline: int, printed: int, more_dice: int = 0) -> float:
        """What a herd can expect, if its best horse in the discipline shows so many dice."""
        worth = 0.0
        if printed:
            for show in self._shows[discipline]:
                dice = printed + self._extra_dice + more_dice if show.is_this_round else printed
                worth += show.prize * dice / (dice + show.rival_dice)
        return worth

    def places(self, in_stable: int, in_areas: int) -> float:
        """Free ones."""
        wanted = self.turns_left + 1
        worth = self._area_place * (in_areas if in_areas < wanted else wanted)
        return worth + self._stable_place * (2 if in_stable > 1 and wanted > 1 else in_stable > 0)

    def land(self, areas: int, terrains: int) -> float:
        missing = len(TERRAINS) - terrains
        share = self.weights.full_ranch_step**missing if missing <= self.turns_left else 0.0
        return areas * self._area_points + share * self._full_ranch_points

    def _list_shows(self) -> None:
        world, game, weights = self.world, self.world.game, self.weights
        rivals, marker = game.players - 1, game.numbers["marker_discount"]
        printed, extra = self._rivals_dice()
        unseen = 0.0 if world.draft is None else UNSEEN_DICE * rivals
        for number in range(world.shows_held + (world.contest is not None), len(world.schedule)):
            show = game.shows[world.schedule[number]]
            ahead, discipline = number // SHOWS_PER_ROUND + 1 - world.round, show.discipline
            prize = weights.prize_horse * show.horses
            if ahead < self.turns_left:
                prize += weights.prize_good * (show.carrots + show.boots + show.markers * marker)
            if prize:
                more = weights.rival_dice * rivals * ahead if ahead else float(extra[discipline])
                dice = printed[discipline] + unseen + more
                self._shows[discipline].append(_Show(prize, dice, not ahead))

    def _rivals_dice(self) -> tuple[list[int], list[int]]:
        """By discipline, those of their best horses together, and this round's extra ones."""
        printed, extra = [0] * len(DISCIPLINES), [0] * len(DISCIPLINES)
        for rival, cards in enumerate(self.world.owned):
            if rival != self.seat:
                for discipline, dice in enumerate(best_dice(self.horses, cards)):
                    if dice:
                        printed[discipline] += dice
                        extra[discipline] += self.world.bonus_dice[rival]
        return printed, extra


class Ranch:
    """A seat's horses and areas, real or planned, with each horse standing where it best can.

    It keeps running totals, so that one more horse or area is rated without counting anew.
    """

    def __init__(
        self,
        appraiser: Appraiser,
        cards: list[Card],
        settled: list[Card],
        areas: list[Hex],
        free: list[int],
    ) -> None:
        """`free` is the room by terrain, less its horses. Those too many stand in the stable.

        `settled` horses count for neither, because they are boarded or stuck.
        """
        self.appraiser = appraiser
        self.cards = cards
        self.settled = settled
        self.areas = areas
        self.free = free
        self.in_stable = appraiser.stable_size
        self.in_areas = 0
        for places in free:
            if places < 0:
                self.in_stable += places
            else:
                self.in_areas += places
        self.best_dice = best_dice(appraiser.horses, cards)
        self._friends = [0] * len(SYMBOLS)
        self._points = [0] * len(SYMBOLS)
        for card in cards:
            symbol = appraiser.horses[card].symbol
            self._friends[symbol] += 1
            self._points[symbol] += appraiser.points(card)
        self._terrains = {appraiser.world.land.terrain[area] for area in areas}
        self._gains: dict[Card, float] = {}

        self._land = appraiser.land(len(areas), len(self._terrains))
        self._herd = 0.0
        for symbol, count in enumerate(self._friends):
            if count:
                self._herd += appraiser.friends(count, self._points[symbol])
        self._prizes = [appraiser.prizes(d, dice) for d, dice in enumerate(self.best_dice)]
        for prizes in self._prizes:
            self._herd += prizes
        self.worth = self._herd + self._land + appraiser.places(self.in_stable, self.in_areas)

    def has_room(self, card: Card) -> bool:
        return self.in_stable > 0 or self.free[self.appraiser.horses[card].terrain] > 0

    def gain(self, card: Card) -> float:
        """The points and prizes that one more horse brings, apart from the room that it takes."""
        if card not in self._gains:
            appraiser, horse = self.appraiser, self.appraiser.horses[card]
            gain = self._befriending(horse.symbol, 1, appraiser.points(card))
            for discipline, dice in horse.skills:
                if dice > self.best_dice[discipline]:
                    gain += appraiser.prizes(discipline, dice) - self._prizes[discipline]
            self._gains[card] = gain
        return self._gains[card]

    def loss(self, card: Card) -> float:
        """The points and prizes that go with one of the horses."""
        appraiser, horses = self.appraiser, self.appraiser.horses
        loss = -self._befriending(horses[card].symbol, -1, -appraiser.points(card))
        for discipline, dice in horses[card].skills:
            if dice == self.best_dice[discipline] and self._prizes[discipline]:
                others = [horses[other].dice[discipline] for other in self.cards if other != card]
                next_best = max(others) if others else 0
                loss += self._prizes[discipline] - appraiser.prizes(discipline, next_best)
        return loss

    def more_dice(self, count: int) -> float:
        """What they add in this round's shows."""
        gain = 0.0
        for discipline, dice in enumerate(self.best_dice):
            gain += self.appraiser.prizes(discipline, dice, count) - self._prizes[discipline]
        return gain

    def worth_with_horse(self, card: Card) -> float:
        grazes = int(self.free[self.appraiser.horses[card].terrain] > 0)
        places = self.appraiser.places(self.in_stable - 1 + grazes, self.in_areas - grazes)
        return self._herd + self.gain(card) + self._land + places

    def worth_with_area(self, area: Hex) -> float:
        appraiser, land = self.appraiser, self.appraiser.world.land
        terrain, room = land.terrain[area], land.room[area]
        moved = min(room, max(0, -self.free[terrain]))
        terrains = len(self._terrains) + (terrain not in self._terrains)
        places = appraiser.places(self.in_stable + moved, self.in_areas + room - moved)
        return self._herd + appraiser.land(len(self.areas) + 1, terrains) + places

    def with_horse(self, card: Card) -> Ranch:
        free = self._freeing(self.appraiser.horses[card].terrain, -1)
        return Ranch(self.appraiser, [*self.cards, card], self.settled, self.areas, free)

    def without_horse(self, card: Card) -> Ranch:
        free = self._freeing(self.appraiser.horses[card].terrain, int(card not in self.settled))
        cards = [other for other in self.cards if other != card]
        return Ranch(self.appraiser, cards, self.settled, self.areas, free)

    def with_boarded(self, card: Card) -> Ranch:
        free = self._freeing(self.appraiser.horses[card].terrain, 1)
        return Ranch(self.appraiser, self.cards, [*self.settled, card], self.areas, free)

    def with_area(self, area: Hex) -> Ranch:
        land = self.appraiser.world.land
        free = self._freeing(land.terrain[area], land.room[area])
        return Ranch(self.appraiser, self.cards, self.settled, [*self.areas, area], free)

    def _freeing(self, terrain: int, places: int) -> list[int]:
        free = self.free.copy()
        free[terrain] += places
        return free

    def _befriending(self, symbol: int, horses: int, points: int) -> float:
        count, before = self._friends[symbol], self._points[symbol]
        friends = self.appraiser.friends(count + horses, before + points)
        return friends - self.appraiser.friends(count, before)


def ranch_of(appraiser: Appraiser, cards: list[Card]) -> Ranch:
    """The seat's ranch as it is now, with these horses."""
    world, seat = appraiser.world, appraiser.seat
    free, settled = [0] * len(TERRAINS), []
    for area in world.areas[seat]:
        free[world.land.terrain[area]] += world.land.room[area] - world.crowd[area]
    for card in cards:
        home = world.homes[card]
        if card in appraiser.stuck:
            settled.append(card)
        elif home in (NOWHERE, world.stables[seat]):
            free[appraiser.horses[card].terrain] -= 1
        elif world.owners[home] != seat:
            settled.append(card)
    return Ranch(appraiser, cards, settled, world.areas[seat], free)
