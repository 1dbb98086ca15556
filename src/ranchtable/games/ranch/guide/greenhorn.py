"""Greenhorn: a round for each of the three main actions, with the shows in between."""

from collections.abc import Callable

from ranchtable.core.parts.lesson import LEARNER, RIVAL, Script, chapter, say
from ranchtable.core.parts.subjects import field, player
from ranchtable.games.horses.guide.subjects import (
    CONTEST,
    DISPLAY,
    OWN_GOODS,
    OWN_HORSES,
    owned,
)
from ranchtable.games.horses.rules.cards import Horse
from ranchtable.games.ranch.guide.staging import RanchLesson
from ranchtable.games.ranch.guide.subjects import (
    CHOICE_OF_GOODS,
    OWN_TILE,
    SCHEDULE,
    THIS_ROUND,
)
from ranchtable.games.ranch.rules.land import NAMES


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

    def _competes(self, show: int, terrain: int = -1) -> Callable[[Horse], tuple[int, ...]]:
        discipline = self.game.shows[show].discipline
        return lambda horse: (horse.terrain == terrain, horse.dice[discipline] > 0)

    def _set_up(self) -> Script:
        self._bargain = self.cast_bargain()
        first = self.cast(self._competes(0, self.home))
        self._mover = self.cast(self._competes(1, self.cheapest(self.tile)[1]))
        own = self.filled([first, self._mover, self.cast(self._competes(0))])
        rivals = self.filled([self.cast(self._competes(show)) for show in (0, 1)])
        yield chapter("guide-chapter-welcome")
        yield from self.lay_out(self._bargain)
        yield from self.deal([*own, *rivals])
        yield say("ranch-guide-welcome", OWN_TILE, rounds=self.game.numbers["rounds"])
        yield say("ranch-guide-horses", OWN_HORSES)
        yield chapter("ranch-guide-chapter-open")
        yield self.ask("ranch-guide-open", self.move(f"open {first.id}"), horse=first.name)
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
        yield self.ask("ranch-guide-buy", buy, horse=horse.name, price=buy.details["price"])
        yield from self.side_choices()
        yield say("ranch-guide-housed", field(buy.details["homes"][0]), horse=horse.name)

    def _first_shows(self) -> Script:
        yield chapter("ranch-guide-chapter-shows")
        yield say("ranch-guide-shows", THIS_ROUND)
        yield from self.end_turn("ranch-guide-end")
        yield from self.rivals_turn()
        yield from self.show(LEARNER, "horses-guide-enter", "horses-guide-roll")
        yield say("ranch-guide-show-won", CONTEST)
        yield from self.show(RIVAL)
        yield say("ranch-guide-show-lost", SCHEDULE)

    def _unlock(self) -> Script:
        horse, terrain = self._mover, self.state.land.terrain
        yield chapter("ranch-guide-chapter-unlock")
        area = NAMES[terrain.index(horse.terrain)]
        unlock = self.move(f"unlock {area}")
        yield self.ask("ranch-guide-unlock", unlock, boots=unlock.details["price"])
        yield self.ask("ranch-guide-move", self.move(f"move {horse.id} {area}"), horse=horse.name)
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
