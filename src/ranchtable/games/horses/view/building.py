"""Builds the display, the groups of friends and a contest for a view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.games.horses.pack.vocabulary import (
    DISCIPLINES,
    SYMBOLS,
)
from ranchtable.games.horses.rules.friendship import SMALLEST_SET, by_symbol
from ranchtable.games.horses.rules.piles import EMPTY
from ranchtable.games.horses.view.shapes import ContestView, FriendsView

if TYPE_CHECKING:
    from ranchtable.games.horses.state import HorseState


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
