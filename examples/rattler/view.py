"""What a seat or spectator sees of Rattler."""

from typing import TYPE_CHECKING

from ranchtable.core.view import View, common_view

if TYPE_CHECKING:
    from .game import RattlerState


class RattlerView(View):
    snakes: list[int | None]
    digs: list[list[int]]
    mine: int | None


def build_view(state: "RattlerState", seat: int | None) -> RattlerView:
    snakes = enumerate(state.snakes)
    return {
        **common_view(state, seat),
        "snakes": [mine if state.knows_snake(seat, owner) else None for owner, mine in snakes],
        "digs": [digs.copy() for digs in state.digs],
        "mine": state.mine,
    }
