"""What a ranch is worth to its owner, in points at the end of the game."""

from __future__ import annotations

from ranchtable.bots.ranch.policy.prices import Appraiser
from ranchtable.games.horses.pack.vocabulary import SYMBOLS, TERRAINS
from ranchtable.games.horses.rules.cards import Card, best_dice
from ranchtable.games.ranch.rules.land import NOWHERE, Hex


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
