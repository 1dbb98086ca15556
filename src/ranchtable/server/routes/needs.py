"""What a route can ask to be given: the server, the caller's token, and an open table."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Depends, Header, Request

from ranchtable.server.addresses import Addresses
from ranchtable.server.limits import Allowance, Limits, sender
from ranchtable.tables.lobby import Lobby
from ranchtable.tables.setup import NewSeat
from ranchtable.tables.table import Table
from ranchtable.text.message import Message


class Server:
    def __init__(self, lobby: Lobby, addresses: Addresses, limits: Limits) -> None:
        self.lobby = lobby
        self.addresses = addresses
        self.limits = limits
        most = limits.tables_per_hour
        self.new_tables = Allowance(most, 3600, Message("refused-too-many-tables", most=most))

    def check_names(self, seats: Sequence[NewSeat]) -> None:
        for seat in seats:
            self.limits.check_name(seat.name)


async def _server(request: Request) -> Server:
    server: Server = request.app.state.server
    return server


ThisServer = Annotated[Server, Depends(_server)]


async def _bearer(authorization: Annotated[str, Header()] = "") -> str:
    return authorization.removeprefix("Bearer ")


async def _table(table_id: str, server: ThisServer) -> Table:
    return await server.lobby.open(table_id)


async def _count_new_table(request: Request, server: ThisServer) -> None:
    server.new_tables.spend(sender(request.scope))


Bearer = Annotated[str, Depends(_bearer)]
OpenTable = Annotated[Table, Depends(_table)]
# For the options of a route that starts a table.
COUNTED = [Depends(_count_new_table)]
