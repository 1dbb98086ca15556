"""Why a move is a good one, in a sentence for a hint or a review."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from ranchtable.core.perspective import Perspective
from ranchtable.core.state import State
from ranchtable.text.message import Message

S = TypeVar("S", bound=State)


class Merit(NamedTuple):
    """A fact that speaks for a move. Of two about one thing, the larger `size` is better."""

    sentence: Message
    size: float = 0
    variant: str = ""  # For a key that words several different things.

    @property
    def about(self) -> tuple[str, str]:
        return self.sentence.key, self.variant


# Both get a world, a seat and a legal action, and may use only what that seat knows of the world.
Merits: TypeAlias = Callable[[Any, int, int], Iterator[Merit]]
Measure: TypeAlias = Callable[[Any, int, int], float]


@dataclass(frozen=True)
class Reasons:
    """`merits` go by a move's first word. The weightiest comes first, and the last always holds.

    `measures` compare any two moves. Each goes by the key that says that one has more of it.
    """

    merits: Mapping[str, Merits]
    measures: Mapping[str, Measure] = field(default_factory=dict)

    def for_move(self, perspective: Perspective, action: int) -> Message:
        return self.merits_of(_any_world(perspective), perspective.seat, action)[0].sentence

    def for_preferring(self, perspective: Perspective, better: int, played: int) -> Message:
        """Something that holds for the better move, and less or not at all for the played one."""
        world, seat = _any_world(perspective), perspective.seat
        shared = {each.about: each.size for each in self.merits_of(world, seat, played)}
        *weighty, plain = self.merits_of(world, seat, better)
        ahead = [
            Merit(Message(key))
            for key, measure in self.measures.items()
            if measure(world, seat, better) > measure(world, seat, played)
        ]
        for merit in [*weighty, *ahead, plain]:
            if merit.about not in shared or merit.size > shared[merit.about]:
                return merit.sentence
        return Message("because-of-trials")

    def merits_of(self, world: State, seat: int, action: int) -> list[Merit]:
        verb = world.game.format_action(action).split()[0]
        return list(self.merits[verb](world, seat, action))


def after(world: S, seat: int, action: int) -> S:
    twin = world.copy()
    twin.apply(seat, action)
    return twin


def _any_world(perspective: Perspective) -> State:
    return perspective.sample_world(Random(0))
