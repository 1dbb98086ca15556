"""The details that a table sends with each of Abilene's moves, by the move's first word."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ranchtable.core.view.shapes import Nothing


class SaleTerms(TypedDict):
    price: int
    stake: int


class DriveDetails(TypedDict):
    path: list[str]
    sale: NotRequired[SaleTerms]


class RideDetails(TypedDict):
    path: list[str]
    effect: Literal["ride", "rustle", "duel"]


class HireDetails(TypedDict):
    wage: int


class GuessDetails(TypedDict):
    if_healthy: int
    if_sick: int


class BorrowDetails(TypedDict):
    amount: int
    interest: int


class OweDetails(TypedDict):
    cash: int


AbileneDetails = TypedDict(
    "AbileneDetails",
    {
        "sick": Nothing,
        "drive": DriveDetails,
        "ride": RideDetails,
        "pen": Nothing,
        "flee": Nothing,
        "hire": HireDetails,
        "pass": Nothing,
        "believe": GuessDetails,
        "doubt": GuessDetails,
        "borrow": BorrowDetails,
        "owe": OweDetails,
        "ask": Nothing,
        "accept": Nothing,
        "decline": Nothing,
        "counter": Nothing,
    },
)
