"""The words that cards and fields are made of. Each has a picture, so a pack cannot add any."""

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
FieldKind: TypeAlias = Literal[
    "start", "show", "swap", "market", "buy", "raffle", "foal", "carrot", "place", "finish"
]
RanchEffect: TypeAlias = Literal[
    "extra_action",
    "free_horse",
    "free_foal",
    "points",
    "goods",
    "buy_discount",
    "unlock_discount",
    "extra_die",
    "scout",
    "breeder",
]
RanchRequirement: TypeAlias = Literal[
    "horses",
    "same_terrain",
    "terrains",
    "friends",
    "foals",
    "trophies",
    "disciplines",
    "grazing",
    "areas",
    "show_wins",
    "carrots",
    "boots",
]
RanchJob: TypeAlias = Literal["dealer", "builder", "farmhand", "trainer", "scout", "breeder"]

TERRAINS: Final[tuple[Terrain, ...]] = get_args(Terrain)
DISCIPLINES: Final[tuple[Discipline, ...]] = get_args(Discipline)
SYMBOLS: Final[tuple[Symbol, ...]] = get_args(Symbol)
FIELD_KINDS: Final[tuple[FieldKind, ...]] = get_args(FieldKind)
EFFECTS: Final[tuple[RanchEffect, ...]] = get_args(RanchEffect)
