"""The three levels, each as its differences from the one before."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Final, TypeAlias

from ranchtable.core.steps import Step
from ranchtable.games.horses.rules.dealing import Refill
from ranchtable.games.ranch.rules.bonus import (
    DrawToHand,
    PlayFromDisplay,
    PlayFromHand,
    RefillBonusDisplay,
    Refresh,
)
from ranchtable.games.ranch.rules.draft import HoldDraft
from ranchtable.games.ranch.rules.employees import Hire, Use
from ranchtable.games.ranch.rules.goods import Exchange, Work
from ranchtable.games.ranch.rules.joining import ClaimStable, PlaceTile
from ranchtable.games.ranch.rules.moving import Board, Move
from ranchtable.games.ranch.rules.offers import Offer
from ranchtable.games.ranch.rules.set_up import (
    DealHorses,
    DealTile,
    EachSeat,
    LayShowCards,
    MoveIn,
    OpenFirstArea,
    UseBoardShows,
)
from ranchtable.games.ranch.rules.shows import WinnerStarts
from ranchtable.games.ranch.rules.trading import Buy, Sell
from ranchtable.games.ranch.rules.turns import End
from ranchtable.games.ranch.rules.unlocking import Unlock

Steps: TypeAlias = tuple[Step[Any], ...]


@dataclass(frozen=True)
class Level:
    # What is on the table.
    bonus_hands: bool
    bonus_display: bool  # With it come the cards that are for Boss only.
    show_cards: bool
    employees: bool
    joined_map: bool  # With it come ownership, upgrade and boarding markers.
    dealt_horses: str  # The house rule that says how many.

    # Setting up, in this order.
    lay_out: Steps
    get_horses: Steps
    settle: Steps

    # A round.
    before_turn: Steps
    offers: tuple[Offer, ...]
    making_room: tuple[Offer, ...]  # What a player may do before taking a gift (R15).
    after_turn: tuple[Callable[[int], Step[Any]], ...]
    after_shows: Steps

    only_friends_score: bool
    scores: tuple[str, ...]


GREENHORN: Final = Level(
    bonus_hands=False,
    bonus_display=False,
    show_cards=False,
    employees=False,
    joined_map=False,
    dealt_horses="starting_horses",
    lay_out=(UseBoardShows(), EachSeat(DealTile, MoveIn), Refill()),  # R3, R5
    get_horses=(EachSeat(DealHorses),),  # R5
    settle=(EachSeat(OpenFirstArea),),  # R6
    before_turn=(),
    offers=(Buy(), Unlock(), Work(), Move(), Sell(), Exchange(), End()),  # R7 to R13
    making_room=(Move(), Sell()),
    after_turn=(),
    after_shows=(),
    only_friends_score=False,
    scores=("horses", "trophies", "areas"),  # R16
)

WRANGLER: Final = replace(
    GREENHORN,
    get_horses=(HoldDraft(),),  # R17
    bonus_hands=True,  # R18
    before_turn=(DrawToHand(),),
    offers=(*GREENHORN.offers, PlayFromHand()),
    only_friends_score=True,  # R19
    scores=(*GREENHORN.scores, "full_ranch", "bonus"),
)

BOSS: Final = replace(
    WRANGLER,
    show_cards=True,  # R20
    employees=True,  # R21
    lay_out=(LayShowCards(), EachSeat(DealTile), Refill(), RefillBonusDisplay(), EachSeat(Hire)),
    dealt_horses="boss_horses",  # R22
    joined_map=True,  # R23, R24, R26
    settle=(EachSeat(PlaceTile), EachSeat(ClaimStable, OpenFirstArea, backwards=True)),
    offers=(*GREENHORN.offers, Board(), Use(), PlayFromDisplay(), Refresh()),  # R25, R27, R30
    making_room=(*GREENHORN.making_room, Board()),
    after_turn=(Hire,),  # R29
    bonus_hands=False,  # R30
    bonus_display=True,
    before_turn=(),
    after_shows=(WinnerStarts(),),  # R31
)
