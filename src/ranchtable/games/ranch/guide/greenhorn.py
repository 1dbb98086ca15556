"""Greenhorn: a round for each of the three main actions, with the shows in between."""

from ranchtable.core.parts.lesson import LEARNER, RIVAL, Script, chapter, say
from ranchtable.core.parts.subjects import field, player
from ranchtable.games.horses.guide.subjects import (
    DISPLAY,
    OWN_GOODS,
    OWN_HORSES,
    owned,
)
from ranchtable.games.horses.rules.cards import Horse
from ranchtable.games.ranch.guide.staging import RanchLesson, Role
from ranchtable.games.ranch.guide.subjects import (
    CHOICE_OF_GOODS,
    OWN_TILE,
    SCHEDULE,
    THIS_ROUND,
)
from ranchtable.games.ranch.rules.land import NAMES
from ranchtable.games.ranch.rules.set_up import bands_of


class GreenhornLesson(RanchLesson):
    chapters = 8

    def script(self) -> Script:
        numbers = self.game.numbers
        yield from self._set_up()
        yield from self._buy()
        yield from self._first_shows()
        # Whoever is short of boots must work first.
        can_unlock = self.cheapest(self.tile)[0] <= self.state.boots[LEARNER]
        second, third = (self._unlock, self._work) if can_unlock else (self._work, self._unlock)
        yield from second()
        yield from self.end_turn("ranch-guide-end-again")
        yield from self.rivals_turn()
        for winner in (RIVAL, LEARNER):
            yield from self.show(winner)
        yield from third()
        yield from self._trade()
        yield chapter("guide-chapter-end")
        yield say(
            "ranch-guide-score",
            player(LEARNER),
            rounds=numbers["rounds"],
            horse=numbers["horse_points"],
            trophy=numbers["trophy_points"],
            area=numbers["area_points"],
        )
        yield say("guide-farewell")

    def _competes(self, show: int, terrain: int = -1) -> Role:
        discipline = self.game.shows[show].discipline
        return lambda horse: (horse.terrain == terrain, horse.dice[discipline] > 0)

    def _one_of_each(self, bands: list[list[Horse]], roles: list[Role]) -> list[Horse]:
        """A hand with a horse from each band, which begins with those for the roles."""
        hand: list[Horse] = []
        for role in [*roles, *[self._competes(0)] * (len(bands) - len(roles))]:
            free = [h for band in bands if not any(own in band for own in hand) for h in band]
            hand.append(self.cast(role, free))
        return hand

    def _set_up(self) -> Script:
        self._bargain = self.cast_bargain()
        first_roles = self._competes(0, self.home), self._competes(1, self.cheapest(self.tile)[1])
        roles = [*first_roles, self._competes(0)], [self._competes(0), self._competes(1)]
        yield chapter("guide-chapter-welcome")
        if self.game.deals_evenly:  # The bands are those of what the display leaves.
            yield from self.lay_out(self._bargain)
            bands = [[self.game.horses[card] for card in band] for band in bands_of(self.state)]
            hands = [self._one_of_each(bands, each) for each in roles]
            dealt = [h for hand in hands for band in bands for h in hand if h in band]
        else:
            hands = [self.filled([self.cast(role) for role in each]) for each in roles]
            yield from self.lay_out(self._bargain)
            dealt = [horse for hand in hands for horse in hand]
        first, self._mover, *_ = hands[LEARNER]
        yield from self.deal(dealt)
        yield say("ranch-guide-welcome", OWN_TILE, rounds=self.game.numbers["rounds"])
        yield say("ranch-guide-horses", OWN_HORSES)
        yield chapter("ranch-guide-chapter-open")
        yield self.ask("ranch-guide-open", self.move(f"open {first.id}"))
        stable = field(NAMES[self.state.stables[LEARNER]])
        yield say("ranch-guide-stable", stable, room=self.game.numbers["stable_size"])
        yield self.routine()

    def _buy(self) -> Script:
        horse, state = self._bargain, self.state
        yield chapter("ranch-guide-chapter-buy")
        goods = {"carrots": state.carrots[LEARNER], "boots": state.boots[LEARNER]}
        yield say("ranch-guide-goods", OWN_GOODS, **goods)
        yield say("ranch-guide-main-action", DISPLAY)
        buy = self.move(f"buy {horse.id}")
        yield self.ask("ranch-guide-buy", buy, price=buy.details["price"], trophies=horse.trophies)
        yield from self.side_choices()
        yield say("ranch-guide-housed", field(buy.details["homes"][0]))

    def _first_shows(self) -> Script:
        yield chapter("ranch-guide-chapter-shows")
        yield say("ranch-guide-shows", THIS_ROUND)
        yield from self.end_turn("ranch-guide-end")
        yield from self.rivals_turn()
        yield from self.show(LEARNER, "horses-guide-enter", "horses-guide-roll")
        # The second show has begun by now, so the card on the table is about its prize.
        won = self.game.shows[0]
        yield say("ranch-guide-show-won", OWN_GOODS, carrots=won.carrots, boots=won.boots)
        yield from self.show(RIVAL)
        yield say("ranch-guide-show-lost", SCHEDULE)

    def _unlock(self) -> Script:
        horse, terrain = self._mover, self.state.land.terrain
        yield chapter("ranch-guide-chapter-unlock")
        area = NAMES[terrain.index(horse.terrain)]
        unlock = self.move(f"unlock {area}")
        yield self.ask("ranch-guide-unlock", unlock, boots=unlock.details["price"])
        yield self.ask("ranch-guide-move", self.move(f"move {horse.id} {area}"))
        yield say("ranch-guide-moved", field(area, NAMES[self.state.stables[LEARNER]]))

    def _work(self) -> Script:
        numbers, works = self.game.numbers, self.moves("work")
        yield chapter("ranch-guide-chapter-work")
        has_unlocked = len(self.state.areas[LEARNER]) > 1
        missing = 0 if has_unlocked else self.cheapest(self.tile)[0] - self.state.boots[LEARNER]
        enough = [work for work in works if work.details["boots"] >= missing]
        work = enough[len(enough) // 2]
        yield self.ask(
            "ranch-guide-work", work, CHOICE_OF_GOODS, enough, goods=numbers["work_goods"]
        )

    def _trade(self) -> Script:
        rate, swaps = self.game.numbers["exchange_rate"], self.moves("exchange")
        yield chapter("ranch-guide-chapter-trade")
        if swaps:
            yield self.ask("ranch-guide-exchange", swaps[0], CHOICE_OF_GOODS, swaps, rate=rate)
        yield say("ranch-guide-sell", owned(self._bargain.id))
