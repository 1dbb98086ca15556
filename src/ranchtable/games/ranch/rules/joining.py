"""Boss's one map: the players lay out its tiles, and then claim their stables (R23)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ranchtable.core.steps import Decision
from ranchtable.games.ranch.rules.land import (
    LETTERS,
    NAMES,
    NOBODY,
    NOWHERE,
    STEPS,
    TILE_SIZE,
    Land,
    hexes_of,
    points_at,
)
from ranchtable.games.ranch.rules.set_up import own_stable
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.state import RanchState


class PlaceTile(Decision["RanchState"]):
    """The tile that was dealt to the player, turned any way, on a free place next to the map."""

    def prompt(self, state: RanchState) -> Message:
        return Message("ranch-prompt-place", "R23")

    def actions(self, state: RanchState, actor: int) -> list[int]:
        place, free = state.game.notation.place, state.land.free_places()
        return sorted([place.of((x, y, turn)) for x, y in free for turn in range(len(STEPS))])

    def apply(self, state: RanchState, actor: int, action: int) -> None:
        land, (x, y, rotation) = state.land, state.game.notation.place[action]
        state.land = Land(state.game.tiles, land.tiles, (*land.spots, (x, y, rotation)))
        state.log(
            Message("ranch-placed", seat=actor, tile=LETTERS[actor], x=x, y=y, rotation=rotation)
        )

    def why_not(self, state: RanchState, actor: int, action: int) -> Message | None:
        return Message("ranch-why-place", "R23") if action in state.game.notation.place else None

    def describe(self, state: RanchState, actor: int, action: int) -> dict[str, Any]:
        x, y, rotation = spot = state.game.notation.place[action]
        lying = zip(hexes_of(actor), points_at(spot), strict=True)
        hexes = {NAMES[hex_]: list(point) for hex_, point in lying}
        return {"tile": LETTERS[actor], "x": x, "y": y, "rotation": rotation, "hexes": hexes}


class ClaimStable(Decision["RanchState"]):
    def prompt(self, state: RanchState) -> Message:
        return Message("ranch-prompt-claim", "R23")

    def actions(self, state: RanchState, actor: int) -> list[int]:
        claim = state.game.notation.claim
        return [action for action in claim.actions if state.owners[claim[action]] == NOBODY]

    def apply(self, state: RanchState, actor: int, action: int) -> None:
        stable = state.game.notation.claim[action]
        own_stable(state, actor, stable)
        name = state.game.tiles[state.land.tiles[stable // TILE_SIZE]].name
        state.log(Message("ranch-claimed", seat=actor, stable=NAMES[stable], name=name))

    def why_not(self, state: RanchState, actor: int, action: int) -> Message | None:
        return self.unavailable(state, actor).get(state.game.format_action(action))

    def describe(self, state: RanchState, actor: int, action: int) -> dict[str, Any]:
        return {"stable": NAMES[state.game.notation.claim[action]]}

    def unavailable(self, state: RanchState, actor: int) -> dict[str, Message]:
        return {
            f"claim {NAMES[stable]}": Message("ranch-why-claimed", "R23", other=other)
            for other, stable in enumerate(state.stables)
            if stable != NOWHERE
        }
