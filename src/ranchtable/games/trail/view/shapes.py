"""What everybody sees of a Trail Ride. docs/modes/trail.md describes the keys."""

from __future__ import annotations

from copy import deepcopy
from typing import TYPE_CHECKING

from typing_extensions import TypedDict

from ranchtable.core.view import View, common_view
from ranchtable.games.horses.pack.horses import HORSES
from ranchtable.games.horses.pack.vocabulary import (
    DISCIPLINES,
    TERRAINS,
    Discipline,
    FieldKind,
    Terrain,
)
from ranchtable.games.horses.view.shapes import (
    ContestView,
    FriendsView,
    HorseCard,
    contest_view,
    display_view,
    friends_view,
)
from ranchtable.games.trail.rules.contests import Winnings
from ranchtable.games.trail.rules.fields import Effect
from ranchtable.games.trail.rules.swapping import Swap

if TYPE_CHECKING:
    from ranchtable.games.trail.game import TrailGame
    from ranchtable.games.trail.state import TrailState


class TrailField(TypedDict):
    """`kind` is what the field shows, and `effect` what it does in this game."""

    kind: FieldKind
    effect: Effect
    discipline: Discipline | None
    terrain: Terrain | None
    carrots: int | None


class TrailContent(TypedDict):
    """What never changes in a game. Fields are numbered by their place in `trail`."""

    horses: list[HorseCard]
    trail: list[TrailField]
    points: dict[str, int]
    has_carrots: bool
    has_foal_pile: bool
    for_small_children: bool


class RiderView(TypedDict):
    field: int
    carrots: int
    horses: list[str]
    friends: list[FriendsView]
    back_moves: int
    misses_turn: bool


class PrizeView(TypedDict):
    horse: bool
    carrots: int


class TrailView(View):
    riders: list[RiderView]
    display: list[str | None]
    deck: int
    foal_pile: int
    die: int | None
    contest: ContestView | None
    prize: PrizeView | None
    giving: str | None


def build_content(game: TrailGame) -> TrailContent:
    return {
        "horses": deepcopy(game.pack[HORSES]),
        "trail": [
            {
                "kind": field.kind,
                "effect": effect,
                "discipline": DISCIPLINES[field.discipline] if field.kind == "show" else None,
                "terrain": TERRAINS[field.terrain] if field.kind == "place" else None,
                "carrots": field.carrots or None,
            }
            for field, effect in zip(game.trail, game.effects, strict=True)
        ],
        "points": dict(game.points),
        "has_carrots": game.level.carrots,
        "has_foal_pile": game.level.foal_pile,
        "for_small_children": game.level.for_small_children,
    }


def build_view(state: TrailState, seat: int | None) -> TrailView:
    ids, step = state.game.ids, state.step
    return {
        **common_view(state, seat),
        "riders": [
            {
                "field": field,
                "carrots": state.carrots[rider],
                "horses": [ids[card] for card in state.owned[rider]],
                "friends": friends_view(state, rider),
                "back_moves": state.back_moves[rider],
                "misses_turn": state.misses_turn[rider],
            }
            for rider, field in enumerate(state.riders)
        ],
        "display": display_view(state),
        "deck": len(state.deck.cards),
        "foal_pile": len(state.foals.cards),
        "die": state.die or None,
        "contest": contest_view(state),
        "prize": _prize(state),
        "giving": ids[step.given] if isinstance(step, Swap) else None,
    }


def _prize(state: TrailState) -> PrizeView | None:
    prize = None if state.contest is None else state.contest.prize
    return {"horse": prize.horse, "carrots": prize.carrots} if isinstance(prize, Winnings) else None
