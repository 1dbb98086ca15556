"""Builds what one seat sees, field by field."""

from typing import TYPE_CHECKING

from ranchtable.core.view.building import common_view

from .shapes import RattlerView

if TYPE_CHECKING:
    from ..game import RattlerState


def build_view(state: "RattlerState", seat: int | None) -> RattlerView:
    snakes = enumerate(state.snakes)
    return {
        **common_view(state, seat),
        "snakes": [mine if state.knows_snake(seat, owner) else None for owner, mine in snakes],
        "digs": [digs.copy() for digs in state.digs],
        "mine": state.mine,
    }
