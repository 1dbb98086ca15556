"""A lesson as a tour: each of the learner's rolls leads to a field with something new on it."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ranchtable.core.parts.lesson import LEARNER, RIVAL, Move, Play, Script, chapter
from ranchtable.games.horses.guide.routine import HorseLesson, whichever
from ranchtable.games.horses.rules.cards import Horse
from ranchtable.games.horses.rules.notation import FACES
from ranchtable.games.trail.rules.fields import START, Effect
from ranchtable.games.trail.rules.riding import BACK, FORWARD, path
from ranchtable.games.trail.state import TrailState

_GIVES_A_HORSE: Final = ("gift", "foal")
_QUIET: Final = (*_GIVES_A_HORSE, "nothing", "carrots")
_MIDDLING_DIE: Final = 3


class Ride(NamedTuple):
    die: int
    back: bool
    to: int
    effect: Effect


class Topic(NamedTuple):
    """`teach` begins when the rider has arrived."""

    title: str
    fits: Callable[[Ride], bool]
    teach: Callable[[Ride], Script]


def onto(*effects: Effect) -> Callable[[Ride], bool]:
    return lambda ride: not ride.back and ride.effect in effects


def _is_quiet(ride: Ride) -> bool:
    return ride.effect in _QUIET


class TrailLesson(HorseLesson[TrailState]):
    def roll_text(self) -> str:
        return "trail-guide-roll"

    def is_useful(self, horse: Horse) -> bool:
        """Whether the tour has a use for this horse further along the trail."""
        return False

    def draw(self) -> Move:
        """Foals are useful if they can be, and so is one horse of the display. They are cheap."""
        deals, state = self.moves(), self.state
        useful = [deal for deal in deals if self.is_useful(self.horse(deal))]
        is_laid_out = any(self.is_useful(state.game.horses[c]) for c in state.display.cards())
        if useful and not (is_laid_out and state.display.has_room()):
            return min(useful, key=lambda deal: self.horse(deal).price)
        return whichever(deals)

    def ahead(self, effect: Effect, beyond: int = START) -> int:
        """The learner's next field of this kind, or else the first on the trail."""
        effects, here = self.state.game.effects, max(self.state.riders[LEARNER], beyond)
        return effects.index(effect, here + 1 if effect in effects[here + 1 :] else 0)

    def tour(self, *topics: Topic) -> Script:
        """The topics, in this order as far as the trail allows, with plain turns where it must."""
        left = list(topics)
        while left:
            yield from self._rivals_turn(left)
            turn, rides = self.state.turn, self._rides()
            fitting = [(topic, ride) for topic in left for ride in rides if topic.fits(ride)]
            if fitting:
                topic, ride = fitting[0]
                left.remove(topic)
                yield chapter(topic.title)
                yield from self._ride(ride)
                yield from topic.teach(ride)
            else:
                onward = [ride for ride in rides if not ride.back]
                yield from self._ride(max(onward, key=lambda ride: (_is_quiet(ride), ride.die)))
            while self.state.turn == turn:
                yield self.routine()

    def _rides(self) -> list[Ride]:
        """Where each roll could lead whoever's turn it is."""
        state, rides = self.state.copy(), []
        for die in sorted(FACES, key=lambda face: abs(face - _MIDDLING_DIE)):
            state.die = die
            for way in (FORWARD, BACK) if state.back_moves[state.active] else (FORWARD,):
                if (to := path(state, way)[-1]) not in (START, state.game.finish):
                    rides.append(Ride(die, way == BACK, to, state.game.effects[to]))
        return rides

    def _ride(self, ride: Ride) -> Script:
        yield self.ask(self.roll_text(), self.move(f"roll {ride.die}"))
        if self.state.game.level.chooses_direction:
            if ride.back:
                count = self.state.game.back_moves
                yield self.ask("trail-guide-back", self.move("back"), count=count)
            else:
                yield self.ask("trail-guide-forward", self.move("forward"))

    def _rivals_turn(self, left: list[Topic]) -> Script:
        """The rival gets a horse to compete with, and then keeps close and out of the way."""
        state = self.state

        def awkwardness(ride: Ride) -> tuple[bool, bool, bool, int]:
            stays_poor = not state.owned[RIVAL] and ride.effect not in _GIVES_A_HORSE
            blocks = any(topic.fits(ride) for topic in left)
            return not _is_quiet(ride), stays_poor, blocks, abs(ride.to - state.riders[LEARNER])

        while state.active == RIVAL:
            if state.die:
                yield self.routine()
            else:
                ride = min((ride for ride in self._rides() if not ride.back), key=awkwardness)
                yield Play([self.move(f"roll {ride.die}")])
