"""The rules of each game, and the registry that names them all."""

from os import PathLike

from ranchtable.core.game import Game
from ranchtable.core.registry import MODES, find_mode, register
from ranchtable.games import abilene, ranch, trail
from ranchtable.games.packs.checking import PackReport, check_pack, check_upload
from ranchtable.games.packs.export import export_pack
from ranchtable.games.packs.sources import MAX_BYTES as MAX_PACK_BYTES

__all__ = [
    "MAX_PACK_BYTES",
    "PackReport",
    "check_pack",
    "check_upload",
    "export_pack",
    "load",
    "modes",
]

register(abilene.FAMILY, trail.FAMILY, ranch.FAMILY)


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
