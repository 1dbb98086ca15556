"""Why a move is a good one. A hint says the first merit, so the last must always hold."""

from collections.abc import Iterator
from statistics import mean
from typing import Final

from ranchtable.core.parts.reasons import Merit, Reasons
from ranchtable.text.message import Message

from .game import MINES, RattlerState


def hide(world: RattlerState, seat: int, action: int) -> Iterator[Merit]:
    yield Merit(Message("rattler-because-hide"))


def dig(world: RattlerState, seat: int, action: int) -> Iterator[Merit]:
    assert world.mine is not None
    if world.mine > mean(MINES):
        yield Merit(Message("rattler-because-rich"))
    yield Merit(Message("rattler-because-no-roll"))


def leave(world: RattlerState, seat: int, action: int) -> Iterator[Merit]:
    assert world.mine is not None
    if world.mine < mean(MINES):
        yield Merit(Message("rattler-because-poor"))
    yield Merit(Message("rattler-because-snake"))


REASONS: Final = Reasons({"hide": hide, "dig": dig, "leave": leave})
