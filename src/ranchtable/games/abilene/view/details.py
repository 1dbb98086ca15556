"""The details that a table sends with each of Abilene's moves, by the move's first word."""

from typing import Literal

from typing_extensions import TypedDict

from ranchtable.core.view.shapes import Nothing


class DriveDetails(TypedDict):
    path: list[str]


class RideDetails(DriveDetails):
    effect: Literal["ride", "rustle", "duel"]


class BorrowDetails(TypedDict):
    amount: int
    interest: int


AbileneDetails = TypedDict(
    "AbileneDetails",
    {
        "sick": Nothing,
        "drive": DriveDetails,
        "ride": RideDetails,
        "pen": Nothing,
        "flee": Nothing,
        "hire": Nothing,
        "pass": Nothing,
        "believe": Nothing,
        "doubt": Nothing,
        "borrow": BorrowDetails,
        "owe": Nothing,
        "ask": Nothing,
        "accept": Nothing,
        "decline": Nothing,
        "counter": Nothing,
    },
)
