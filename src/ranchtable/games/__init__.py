"""The registry of modes and the way to packs: the one place outside a game that names it."""

from os import PathLike

from ranchtable.core.game import Game
from ranchtable.core.registry import MODES, find_mode, register
from ranchtable.games.abilene.game import Abilene
from ranchtable.games.packs.checking import PackReport, check_pack, check_upload
from ranchtable.games.packs.export import export_pack
from ranchtable.games.packs.sources import MAX_BYTES as MAX_PACK_BYTES
from ranchtable.games.ranch.game import RanchBoss, RanchGreenhorn, RanchWrangler
from ranchtable.games.trail.game import TrailBeginner, TrailCowboy, TrailJunior

__all__ = [
    "MAX_PACK_BYTES",
    "PackReport",
    "check_pack",
    "check_upload",
    "export_pack",
    "load",
    "modes",
]

register(Abilene, TrailJunior, TrailBeginner, TrailCowboy)
register(RanchGreenhorn, RanchWrangler, RanchBoss)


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
