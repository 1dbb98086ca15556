"""What bonus cards and employees promise a seat in Fantasy Ranch."""

from typing import Final

from ranchtable.games.horses.rules.cards import Horse
from ranchtable.games.ranch.pack.vocabulary import EFFECTS
from ranchtable.games.ranch.rules.components import Ability
from ranchtable.games.ranch.rules.land import NOBODY
from ranchtable.games.ranch.rules.requirements import progress
from ranchtable.games.ranch.state import RanchState

_EFFECTS: Final = {effect: place for place, effect in enumerate(EFFECTS)}


class Offer:
    """A horse in the display, the points that it would add, and the carrots that are missing."""

    def __init__(self, horse: Horse, gain: int, shortfall: int) -> None:
        self.horse = horse
        self.gain = gain
        self.shortfall = shortfall


class Abilities:
    """They count for nothing once the seat has no turn left."""

    def __init__(self, world: RanchState, seat: int, turns: int, offers: list[Offer]) -> None:
        self.world = world
        self.seat = seat
        self.turns = turns
        self.offers = offers

    def features(self) -> list[int]:
        return (
            self._cards() + self._employees() if self.world.game.level.employees else self._cards()
        )

    def _cards(self) -> list[int]:
        """By effect, those that are ready and those that nearly are. Then the points in them."""
        world, turns = self.world, self.turns
        ready, nearly = [0] * len(_EFFECTS), [0] * len(_EFFECTS)
        best = at_once = soon = later = after_work = 0
        for card in world.hands[self.seat] + world.bonus_display.cards() if turns else []:
            ability = world.game.bonus_cards[card]
            missing, place, points = (
                self._missing(ability),
                _EFFECTS[ability.effect],
                self._points(ability),
            )
            if missing <= 0:
                ready[place] += max(ability.amount, 1)
                best, at_once = max(best, points), at_once + points
            elif missing <= turns:
                nearly[place] += 1 + (missing == 1)
                soon += points * (missing == 1)
                later += points * min(turns - missing, 2)
            if missing > 0 and ability.requirement in ("carrots", "boots"):
                after_work += 1
        return [*ready, *nearly, best, at_once, soon, later, after_work]

    def _employees(self) -> list[int]:
        """By effect, the own one and those that can be borrowed. Then the points in them."""
        own, borrowed = [0] * len(_EFFECTS), [0] * len(_EFFECTS)
        own_points = borrowed_points = 0
        for employee, employer in enumerate(self.world.employers):
            ability = self.world.game.employees[employee]
            if self.turns and employer != NOBODY and self._missing(ability) <= 0:
                if employer == self.seat:
                    own[_EFFECTS[ability.effect]] += 1
                    own_points += self._points(ability)
                else:
                    borrowed[_EFFECTS[ability.effect]] += 1
                    borrowed_points += self._points(ability)
        return [*own, *borrowed, own_points, borrowed_points]

    def _points(self, ability: Ability) -> int:
        """What it would score with today's display."""
        effect, amount, most = ability.effect, ability.amount, 0
        if effect == "points":
            return amount
        if effect == "free_horse":
            for offer in self.offers:
                most = max(most, offer.gain if offer.horse.price <= amount else 0)
        elif effect in ("free_foal", "breeder"):
            for offer in self.offers:
                most = max(most, offer.gain if offer.horse.kind == "foal" else 0)
        elif effect in ("buy_discount", "goods"):
            anyway = 0
            for offer in self.offers:
                most = max(most, offer.gain if offer.shortfall <= amount else 0)
                anyway = max(anyway, offer.gain if offer.shortfall <= 0 else 0)
            most -= anyway
        return most

    def _missing(self, ability: Ability) -> int:
        if ability.requirement is None:
            return 0
        return ability.count - progress(self.world, self.seat, ability.requirement)
