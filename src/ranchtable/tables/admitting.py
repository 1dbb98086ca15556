"""Whom the host lets in: invitations, the watch link, and the spectators who came by it."""

import secrets
from typing import Literal

from ranchtable.tables.access import Access, Ending, Grant, Role, needed
from ranchtable.tables.changes import Change
from ranchtable.tables.match import Refused
from ranchtable.tables.names import check_name
from ranchtable.tables.setup import Spectator
from ranchtable.tables.table import Table, as_writer
from ranchtable.text.message import Message


@as_writer
async def renew(table: Table, host_token: str, what: Literal["host", "invite", "watch"]) -> Access:
    """A new token in place of all of its role. With the host's go the links that a host holds."""
    host = needed(table.id, await table.grants(host_token), "host")
    ended: list[Role] = ["host", "invite", "watch"] if what == "host" else [what]
    made: list[Role] = ["host", "invite"] if what == "host" else [what]
    new = [Grant.new(role, table.id, source=host) for role in made]
    await table.change_with_kin(Change(void=[Ending(role) for role in ended], grants=new))
    return Access.to(table.id, [host, *new])


@as_writer
async def admit_spectator(table: Table, watch_token: str, name: str, most: int) -> Access:
    link = needed(table.id, await table.grants(watch_token), "watch")
    others = table.setup.spectators
    if len(others) >= most:
        raise Refused(Message("refused-table-full", most=most))
    check_name(name, [*(each.name for each in others), *(seat.name for seat in table.setup.seats)])
    # Not counted up, or a host who removes somebody twice could hit the next to come.
    spectator = Spectator(number=secrets.randbits(31), name=name)
    new = Grant.new("spectator", table.id, spectator.number, link)
    await table.change_with_kin(Change(of_table={"spectators": [*others, spectator]}, grants=[new]))
    return Access.to(table.id, [new])


@as_writer
async def remove_spectators(table: Table, host_token: str, number: int | None) -> None:
    """One of them, or all. The watch link ends too, since they could come back by it."""
    needed(table.id, await table.grants(host_token), "host")
    staying = [each for each in table.setup.spectators if number not in (None, each.number)]
    if number is not None and staying == table.setup.spectators:
        raise Refused(Message("refused-no-such-spectator"))
    void = [Ending("spectator", number), Ending("watch")]
    await table.change_with_kin(Change(of_table={"spectators": staying}, void=void))


@as_writer
async def let_spectators_chat(table: Table, host_token: str, is_allowed: bool) -> None:
    needed(table.id, await table.grants(host_token), "host")
    await table.change_with_kin(Change(of_table={"spectators_chat": is_allowed}))
