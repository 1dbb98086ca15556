"""The registry of modes: the one place outside a game's own files that names it."""

from os import PathLike

from ranchtable.core.game import Game
from ranchtable.core.registry import MODES, find_mode, register
from ranchtable.games.abilene.game import Abilene

register(Abilene)


def modes() -> list[str]:
    """The ids that `load` takes."""
    return list(MODES)


def load(
    mode: str,
    players: int | None = None,
    pack: str | PathLike[str] | None = None,
    **options: object,
) -> Game:
    """A game of this mode. What is left out has the mode's default."""
    return find_mode(mode)(players, options, pack)
