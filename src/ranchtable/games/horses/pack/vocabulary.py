"""The words that cards are made of. Each has a picture, so a pack cannot add any."""

from typing import Final, Literal, TypeAlias, get_args

Terrain: TypeAlias = Literal["red", "green", "brown", "beige", "silver"]
Discipline: TypeAlias = Literal["jumping", "dressage", "western", "racing", "driving"]
Symbol: TypeAlias = Literal["heart", "clover", "sun", "flower", "feather", "apple"]
Kind: TypeAlias = Literal["horse", "expert", "foal"]
Coat: TypeAlias = Literal[
    "bay",
    "chestnut",
    "black",
    "grey",
    "white",
    "palomino",
    "dun",
    "buckskin",
    "roan",
    "pinto",
    "appaloosa",
]
Markings: TypeAlias = Literal["none", "star", "blaze", "socks", "blaze-socks"]
Mane: TypeAlias = Literal["short", "long", "braided", "wild"]
Build: TypeAlias = Literal["pony", "light", "stock", "draft"]

TERRAINS: Final[tuple[Terrain, ...]] = get_args(Terrain)
DISCIPLINES: Final[tuple[Discipline, ...]] = get_args(Discipline)
SYMBOLS: Final[tuple[Symbol, ...]] = get_args(Symbol)
