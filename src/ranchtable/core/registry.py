"""The games and their modes by name. `ranchtable.games` fills this."""

from ranchtable.core.errors import unknown
from ranchtable.core.game import Game
from ranchtable.core.parts.family import Family

FAMILIES: dict[str, Family] = {}
MODES: dict[str, type[Game]] = {}


def register(*families: Family) -> None:
    for family in families:
        FAMILIES[family.name] = family
        MODES.update({mode.mode: mode for mode in family.modes})


def family_of(game: Game) -> Family:
    return FAMILIES[game.family]


def find_mode(mode: str) -> type[Game]:
    if not isinstance(mode, str) or mode not in MODES:
        raise unknown("mode", mode, MODES)
    return MODES[mode]
