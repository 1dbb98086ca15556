"""The shapes of what a table sends, from which the client's types are generated."""

from typing_extensions import TypedDict

from ranchtable.core.view.shapes import BySeat, Nothing, View


class RattlerView(View):
    snakes: list[int | None]
    digs: list[list[int]]
    mine: int | None


class RattlerDetails(TypedDict):
    hide: Nothing
    dig: Nothing
    leave: Nothing


class AtMine(BySeat):
    mine: int


RattlerEvents = TypedDict(
    "RattlerEvents",
    {"log-turn": BySeat, "rattler-rolled": AtMine, "rattler-dug": AtMine, "rattler-snake": AtMine},
)
