"""A rider's final score in words (T10, T21, T24)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.games.trail.rules.scoring import count_of
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState


def account(state: TrailState, seat: int) -> list[tuple[Message, int]]:
    cards, lines = state.owned[seat], []
    for source, each in state.game.points.items():
        count = count_of(state.game, cards, source)
        text = Message(f"horses-account-{source}", count=count, owned=len(cards), each=each)
        lines.append((text, count * each))
    return lines
