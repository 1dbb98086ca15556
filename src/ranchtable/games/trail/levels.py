"""The three levels, each as its differences from the one before."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Final

from ranchtable.games.horses.pack.vocabulary import Kind
from ranchtable.games.trail.pack.vocabulary import FieldKind
from ranchtable.games.trail.rules.fields import Effect


@dataclass(frozen=True)
class Level:
    effects: Mapping[FieldKind, Effect]  # Any other field does nothing.
    points: Mapping[str, str]  # For each source of points, the house rule that says how many.
    deck: tuple[Kind, ...]
    foal_pile: bool
    carrots: bool
    chooses_direction: bool
    for_small_children: bool


JUNIOR: Final = Level(
    effects={
        "show": "dice-show",  # T5
        "swap": "swap",  # T6
        "market": "gift",  # T7
        "buy": "gift",
        "raffle": "gift",
        "foal": "gift",
        "finish": "finish",  # T9
    },
    points={"horses": "horse_points"},  # T10
    deck=("horse", "expert", "foal"),  # T3
    foal_pile=False,
    carrots=False,
    chooses_direction=False,
    for_small_children=True,
)

BEGINNER: Final = replace(
    JUNIOR,
    carrots=True,  # T11
    deck=("horse",),  # T12
    foal_pile=True,
    chooses_direction=True,  # T13
    effects={
        "show": "show",  # T14
        "market": "market",  # T15
        "buy": "buy",  # T16
        "raffle": "raffle",  # T17
        "foal": "foal",  # T18
        "carrot": "carrots",  # T19
        "finish": "finish",  # T20
    },
    points={**JUNIOR.points, "trophies": "beginner_trophy_points"},  # T21
    for_small_children=False,
)

COWBOY: Final = replace(
    BEGINNER,
    effects={**BEGINNER.effects, "place": "obstacle", "raffle": "paid-raffle"},  # T22, T23
    points={**JUNIOR.points, "trophies": "cowboy_trophy_points", "friends": "friend_points"},  # T24
)
