"""A seat's horses in Fantasy Ranch: what one more or less would score, and where room is left."""

from ranchtable.games.horses.pack.vocabulary import SYMBOLS, TERRAINS
from ranchtable.games.horses.rules.cards import Horse
from ranchtable.games.ranch.rules.land import NOWHERE
from ranchtable.games.ranch.state import RanchState


class Herd:
    def __init__(self, world: RanchState, seat: int) -> None:
        game, land = world.game, world.land
        self._needs_friends = game.level.only_friends_score
        self._horse_points: int = game.numbers["horse_points"]
        self._trophy_points: int = game.numbers["trophy_points"]
        self._stable_size: int = game.numbers["stable_size"]
        self.horses: list[Horse] = []
        # By symbol, how many horses there are and their points, whether they score or not.
        self.friends, self.friends_points = [0] * len(SYMBOLS), [0] * len(SYMBOLS)
        self.free = [0] * len(TERRAINS)  # Places in areas, less the horses that wait for one.
        for area in world.areas[seat]:
            self.free[land.terrain[area]] += land.room[area] - world.crowd[area]
        for card in world.owned[seat]:
            horse, home = game.horses[card], world.homes[card]
            self.add(horse)
            if home != NOWHERE and home != world.stables[seat]:
                self.free[horse.terrain] += 1  # It has its place.

    def add(self, horse: Horse) -> None:
        self.horses.append(horse)
        self._count(horse, 1)

    def remove(self, horse: Horse) -> None:
        self.horses.remove(horse)
        self._count(horse, -1)

    def free_in_stable(self) -> int:
        places = self._stable_size
        for free in self.free:
            places += min(free, 0)
        return places

    def gain(self, horse: Horse) -> int:
        friends = self.friends[horse.symbol]
        if not self._needs_friends or friends > 1:
            return self._points(horse)
        return self._points(horse) + self.friends_points[horse.symbol] if friends else 0

    def loss(self, horse: Horse) -> int:
        friends = self.friends[horse.symbol]
        if not self._needs_friends or friends > 2:
            return self._points(horse)
        return self.friends_points[horse.symbol] if friends == 2 else 0

    def exchange(self, sold: Horse, new: Horse) -> int:
        """The points gained by having one in place of the other."""
        if sold.symbol != new.symbol:
            return self.gain(new) - self.loss(sold)
        scores = not self._needs_friends or self.friends[new.symbol] > 1
        return self._points(new) - self._points(sold) if scores else 0

    def _points(self, horse: Horse) -> int:
        return self._horse_points + horse.trophies * self._trophy_points

    def _count(self, horse: Horse, more: int) -> None:
        self.friends[horse.symbol] += more
        self.friends_points[horse.symbol] += more * self._points(horse)
        self.free[horse.terrain] -= more
