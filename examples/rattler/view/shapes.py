"""The shape of Rattler's view, from which the client's types are generated."""

from ranchtable.core.view.shapes import View


class RattlerView(View):
    snakes: list[int | None]
    digs: list[list[int]]
    mine: int | None
