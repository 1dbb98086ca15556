"""The modes by id. `ranchtable.games` fills this, so records can find theirs by name."""

from ranchtable.core.errors import unknown
from ranchtable.core.game import Game

MODES: dict[str, type[Game]] = {}


def register(*modes: type[Game]) -> None:
    MODES.update({mode.mode: mode for mode in modes})


def find_mode(mode: str) -> type[Game]:
    if not isinstance(mode, str) or mode not in MODES:
        raise unknown("mode", mode, MODES)
    return MODES[mode]
