"""Builds what one seat sees, field by field."""

from typing import TYPE_CHECKING

from ranchtable.core.view.building import common_view, own_view

from .shapes import RattlerView

if TYPE_CHECKING:
    from ..game import RattlerState


def build_view(state: "RattlerState", seat: int | None) -> RattlerView:
    return {
        **common_view(state, seat),
        "snakes": _snakes(state, seat),
        "digs": [digs.copy() for digs in state.digs],
        "mine": state.mine,
    }


def view_beyond_spectators(state: "RattlerState", seat: int) -> dict[str, object]:
    return {**own_view(state, seat), "snakes": _snakes(state, seat)}


def _snakes(state: "RattlerState", seat: int | None) -> list[int | None]:
    snakes = enumerate(state.snakes)
    return [mine if state.knows_snake(seat, owner) else None for owner, mine in snakes]
