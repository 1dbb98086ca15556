"""`ranch-tiles.toml`: the six hexes around each stable (R2)."""

import re
from typing import Final

from typing_extensions import TypedDict

from ranchtable.games.horses.pack import spellings
from ranchtable.games.horses.pack.vocabulary import TERRAINS
from ranchtable.games.packs import values
from ranchtable.games.packs.findings import Place
from ranchtable.games.packs.named import named_entries
from ranchtable.games.packs.part import Part
from ranchtable.games.packs.words import Words
from ranchtable.games.ranch.pack.house_rules import MOST_PLAYERS
from ranchtable.text.message import Translated

MOST_TILES: Final = 24
HIGHEST_COST: Final = 30
MOST_ROOM: Final = 6
POND: Final = "pond"

_KEYS: Final = Words[str]({"tiles": "Tafeln, Geländetafeln"})
_POND: Final = Words[str]({POND: "Teich"})
_RING: Final = sorted((*TERRAINS, POND))


class TileData(TypedDict):
    """Each hex is `pond`, or a terrain with its cost and its room: `green 4 2`."""

    id: str
    name: Translated
    hexes: list[str]


class TilesData(TypedDict):
    tiles: list[TileData]


class _Tiles(Part[TilesData]):
    def check(self, data: object, place: Place, built_in: TilesData | None) -> TilesData:
        given = values.table(data, place, _KEYS).get("tiles")
        keys = {"hexes": "Felder"}
        tiles = named_entries(given, place.key("tiles"), keys, MOST_PLAYERS, MOST_TILES)
        return {
            "tiles": [
                {"id": t.id, "name": t.name, "hexes": _ring(t.given.get("hexes"), t.place)}
                for t in tiles
            ]
        }


TILES: Final = _Tiles("ranch-tiles.toml")


def _ring(value: object, tile: Place) -> list[str]:
    place = tile.key("hexes")
    entries = values.entries(value, place, 2 * len(_RING))
    hexes = [_hex(*entry) for entry in entries or ()]
    if entries is not None and all(hexes) and sorted(h.split()[0] for h in hexes) != _RING:
        place.problem("pack-expected-ring")
    return hexes


def _hex(value: object, place: Place) -> str:
    if _POND.find(value):
        return POND
    label, *numbers = re.split("[ :;/]+|, ", values.tidy(str(value)))
    terrain = spellings.TERRAINS.find(label)
    if terrain is None or len(numbers) != 2:
        place.problem(
            "pack-expected-hex", choices=spellings.TERRAINS.translated(), **values.found(value)
        )
        return ""
    cost, room = numbers
    return (
        f"{terrain} {values.whole(cost, place, 0, HIGHEST_COST)}"
        f" {values.whole(room, place, 1, MOST_ROOM)}"
    )
