"""The details of the moves that the games with horses share."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict


class CardDetails(TypedDict):
    card: str


class OfferDetails(CardDetails):
    """A card in the display has a `slot`, and a player's card has that seat as `other`."""

    source: Literal["display", "player", "turned_up"]
    slot: NotRequired[int]
    other: NotRequired[int]


class EnterDetails(CardDetails):
    dice: int
    best: bool
