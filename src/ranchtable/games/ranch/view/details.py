"""The details that a table sends with each move of Fantasy Ranch, by the move's first word."""

from typing import NotRequired

from typing_extensions import TypedDict

from ranchtable.core.view.shapes import Nothing
from ranchtable.games.horses.view.details import CardDetails, EnterDetails, OfferDetails
from ranchtable.games.ranch.rules.notation import Good
from ranchtable.text.message import MessageData


class RanchSequel(TypedDict):
    """An answer to the next question. `action` is its notation, or how that begins."""

    action: str
    employee: NotRequired[str]
    carrots: NotRequired[int]
    boots: NotRequired[int]


class RanchOutlook(TypedDict):
    """`doubt` says why a move would probably be wasted. A sequel can be chosen with it."""

    doubt: NotRequired[MessageData]
    sequels: NotRequired[list[RanchSequel]]


class HireDetails(TypedDict):
    employee: str


class UseTerms(HireDetails):
    """Another player's employee has a fee."""

    other: NotRequired[int]
    give: NotRequired[Good]
    price: NotRequired[int]


class UseDetails(UseTerms, RanchOutlook):
    pass


class PlaceDetails(TypedDict):
    """`hexes` has the `[x, y]` that each of the tile's hexes would get."""

    tile: str
    x: int
    y: int
    rotation: int
    hexes: dict[str, list[int]]


class ClaimDetails(TypedDict):
    stable: str


class OpenDetails(CardDetails):
    area: str


class GiftDetails(OfferDetails):
    homes: list[str]


class RanchBuyDetails(GiftDetails):
    price: int


class SellDetails(CardDetails):
    carrots: int


class HouseDetails(CardDetails):
    to: str


class MoveDetails(HouseDetails):
    origin: str


class BoardDetails(MoveDetails):
    other: int
    price: int


class UnlockDetails(TypedDict):
    area: str
    price: int
    markers: int


class GoodsDetails(TypedDict):
    carrots: int
    boots: int


class ExchangeDetails(TypedDict):
    give: Good
    price: int
    get: Good


class PlayTerms(TypedDict):
    """A bonus card that lies open has a `slot`."""

    bonus: str
    slot: NotRequired[int]


class PlayDetails(PlayTerms, RanchOutlook):
    pass


class EndDetails(TypedDict):
    main_actions: int
    sequels: NotRequired[list[RanchSequel]]


class RanchDetails(TypedDict):
    hire: HireDetails
    keep: CardDetails
    discard: CardDetails
    place: PlaceDetails
    claim: ClaimDetails
    open: OpenDetails
    buy: RanchBuyDetails
    take: GiftDetails
    decline: Nothing
    sell: SellDetails
    house: HouseDetails
    move: MoveDetails
    board: BoardDetails
    unlock: UnlockDetails
    work: GoodsDetails
    goods: GoodsDetails
    exchange: ExchangeDetails
    play: PlayDetails
    refresh: Nothing
    use: UseDetails
    enter: EnterDetails
    end: EndDetails
