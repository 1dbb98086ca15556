"""The details that a table sends with each move of the Trail Ride, by the move's first word."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from ranchtable.core.view.shapes import Nothing
from ranchtable.games.horses.view.details import CardDetails, EnterDetails, OfferDetails


class HopsDetails(TypedDict):
    field: int
    path: list[int]
    toll: NotRequired[int]


class PriceDetails(TypedDict):
    price: int


class TrailBuyDetails(OfferDetails, PriceDetails):
    pass


class FoalDetails(PriceDetails):
    source: Literal["foals"]


TrailDetails = TypedDict(
    "TrailDetails",
    {
        "forward": HopsDetails,
        "back": HopsDetails,
        "take": OfferDetails,
        "give": CardDetails,
        "buy": TrailBuyDetails,
        "buy-foal": FoalDetails,
        "enter": EnterDetails,
        "pay": PriceDetails,
        "wait": Nothing,
        "join": PriceDetails,
        "pass": Nothing,
    },
)
