"""What a route can ask to be given: the server, the caller's token, and an open table."""

from typing import Annotated

from fastapi import Depends, Header, Request

from ranchtable.server.context import Server
from ranchtable.server.limits import sender
from ranchtable.tables.access import check_admitted
from ranchtable.tables.founding import Founder
from ranchtable.tables.table import Table


async def _server(request: Request) -> Server:
    server: Server = request.app.state.server
    return server


async def _bearer(authorization: Annotated[str, Header()] = "") -> str:
    return authorization.removeprefix("Bearer ")


ThisServer = Annotated[Server, Depends(_server)]
Bearer = Annotated[str, Depends(_bearer)]


async def _table(table_id: str, request: Request, server: ThisServer) -> Table:
    table = await server.lobby.open(table_id)
    table.charge = server.charging(sender(request.scope))
    return table


async def _visible_table(table_id: str, token: Bearer, server: ThisServer) -> Table:
    table = await server.lobby.open(table_id)
    check_admitted(table.id, await table.grants(token))
    return table


async def _founder(request: Request, server: ThisServer) -> Founder:
    address = sender(request.scope)
    server.count_new_table(address)
    return Founder(server.lobby.store, server.charging(address))


# For a change, which checks the token itself while it is the table's writer.
OpenTable = Annotated[Table, Depends(_table)]
VisibleTable = Annotated[Table, Depends(_visible_table)]
# Asking for it counts as a try at a new table.
ThisFounder = Annotated[Founder, Depends(_founder)]
COUNTED = [Depends(_founder)]
