"""Cards, collections and contests as a scene gets them. Views name a card by its id."""

from __future__ import annotations

from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from ranchtable.games.horses.pack.vocabulary import (
    DISCIPLINES,
    SYMBOLS,
    Build,
    Coat,
    Discipline,
    Kind,
    Mane,
    Markings,
    Symbol,
    Terrain,
)
from ranchtable.games.horses.rules.contests import ContestKind
from ranchtable.games.horses.rules.friendship import SMALLEST_SET, by_symbol
from ranchtable.games.horses.rules.piles import EMPTY
from ranchtable.text.message import Translated

if TYPE_CHECKING:
    from ranchtable.games.horses.state import HorseState


class HorseCard(TypedDict):
    """`name` and `breed` have every language, and `dice` has every discipline, with 0 for none."""

    id: str
    name: Translated
    breed: Translated
    kind: Kind
    price: int
    sale_value: int
    terrain: Terrain
    dice: dict[Discipline, int]
    trophies: int
    symbol: Symbol
    coat: Coat
    markings: Markings
    mane: Mane
    build: Build


class FriendsView(TypedDict):
    symbol: Symbol
    horses: list[str]
    is_set: bool


class EntrantView(TypedDict):
    """`result` is there once all `dice` are rolled. Whoever is `out` keeps their last roll."""

    seat: int
    horse: str | None
    dice: int
    rolled: list[int]
    result: int | None
    out: bool


class ContestView(TypedDict):
    kind: ContestKind
    discipline: Discipline | None
    sums_dice: bool
    entrants: list[EntrantView]
    winner: int | None


def display_view(state: HorseState) -> list[str | None]:
    return [None if card == EMPTY else state.game.ids[card] for card in state.display.slots]


def friends_view(state: HorseState, seat: int) -> list[FriendsView]:
    """A seat's horses, grouped by symbol."""
    game = state.game
    return [
        {
            "symbol": symbol,
            "horses": [game.ids[card] for card in cards],
            "is_set": len(cards) >= SMALLEST_SET,
        }
        for symbol, cards in zip(SYMBOLS, by_symbol(game.horses, state.owned[seat]), strict=True)
        if cards
    ]


def contest_view(state: HorseState) -> ContestView | None:
    contest = state.contest
    if contest is None:
        return None
    return {
        "kind": contest.kind,
        "discipline": None if contest.discipline is None else DISCIPLINES[contest.discipline],
        "sums_dice": contest.sums_dice,
        "entrants": [
            {
                "seat": entrant.seat,
                "horse": None if entrant.horse is None else state.game.ids[entrant.horse],
                "dice": entrant.dice,
                "rolled": list(entrant.rolled),
                "result": contest.result(entrant.rolled)
                if len(entrant.rolled) == entrant.dice
                else None,
                "out": entrant.out,
            }
            for entrant in contest.entrants
        ],
        "winner": contest.winner,
    }
