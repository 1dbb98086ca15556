"""Who holds a person's seat: guests, personal links, lost links and bots that stand in.

Whatever lets somebody new see a seat's secrets is announced at the table.
"""

import asyncio
from collections.abc import Iterable

from ranchtable.tables.access import Access, Ending, Grant, held, needed
from ranchtable.tables.bot_names import PLAIN, check_bot
from ranchtable.tables.changes import Change
from ranchtable.tables.listing import read_setup
from ranchtable.tables.match import Refused
from ranchtable.tables.names import check_name
from ranchtable.tables.setup import Seat
from ranchtable.tables.table import Table, as_writer
from ranchtable.text.message import Message


@as_writer
async def take_open_seat(
    table: Table, number: int, invite_token: str, name: str, is_host: bool
) -> Access:
    grants = await table.grants(invite_token)
    needed(table.id, grants, "invite")
    if not _persons_seat(table, number).open:
        raise Refused(Message("refused-seat-taken"))
    check_name(name, [seat.name for n, seat in enumerate(table.setup.seats) if n != number])
    taken = {"name": name, "open": False, "remote": True, "stand_in": False, "guest": not is_host}
    new = Grant.new("seat", table.id, number)
    await table.change_with_kin(Change("joined", number, taken, grants=[new]), _tables_of(grants))
    return Access.to(table.id, [*grants, new])


@as_writer
async def personal_link(table: Table, number: int, seat_token: str) -> str:
    """The token of a link that fetches the seat to another device. It ends the seat's last one."""
    grants = await table.grants(seat_token)
    link = Grant.new("link", table.id, number, needed(table.id, grants, "seat", number))
    change = Change(void=[Ending("link", number)], grants=[link])
    await table.change_with_kin(change, _tables_of(grants))
    return link.token


@as_writer
async def move_here(table: Table, number: int, link_token: str) -> Access:
    """The device that held the seat loses it. The link stays good, for a retry or the way back."""
    grants = await table.grants(link_token)
    new = Grant.new("seat", table.id, number, needed(table.id, grants, "link", number))
    change = Change("moved", number, {"remote": True}, void=[Ending("seat", number)], grants=[new])
    await table.change_with_kin(change, _tables_of(grants))
    return Access.to(table.id, [new])


@as_writer
async def reissue_link(table: Table, number: int, host_token: str) -> tuple[str, Access]:
    """For a player who has lost device or link. All that such a device can hold ends.

    Returns the new link's token, and what the host holds from now on.
    """
    host = needed(table.id, await table.grants(host_token), "host")
    seat = _persons_seat(table, number)
    if seat.open:
        raise Refused(Message("refused-seat-open"))
    void = [Ending("seat", number), Ending("link", number), Ending("invite"), Ending("watch")]
    link = Grant.new("link", table.id, number)
    new = [link, Grant.new("invite", table.id, source=host)]
    if not seat.guest:  # The host's token travels with the host's own seats.
        void.append(Ending("host"))
        new.append(Grant.new("host", table.id, source=host))
    await table.change_with_kin(Change("reissued", number, {"remote": True}, void=void, grants=new))
    return link.token, Access.to(table.id, [host, *new])


@as_writer
async def set_stand_in(table: Table, number: int, token: str, bot: str | None) -> None:
    """Hand a seat to a bot, or with None take it back. The host and the seat's own player may."""
    grants = await table.grants(token)
    if not held(table.id, grants, "seat", number):
        needed(table.id, grants, "host")
    seat = _persons_seat(table, number)
    if bot is not None:
        check_bot(bot, table.match.state.game)
    if bot != (seat.stand_in_bot if seat.stand_in else None):
        lent = {"stand_in": bool(bot), "stand_in_bot": bot or PLAIN}
        await table.change(Change("stood_in" if bot else "returned", number, lent))


@as_writer
async def tokens_for_owner(table: Table, owner_token: str) -> Access:
    """For an owner whose browser has no tokens, as on another port.

    Seats come with them only where everybody shares the host's device. Else the owner could look
    at one player's secrets and play another, and nobody would know.
    """
    owner = next((g for g in await table.grants(owner_token) if g.role == "owner"), None)
    if owner is None:
        raise Refused(Message("refused-not-owner"))
    setups = [table.setup, *map(read_setup, await asyncio.to_thread(table.store.kin, table.id))]
    has_guests = any(seat.open or seat.remote for each in setups if each for seat in each.seats)
    new = hosts_grants(table.id, [] if has_guests else table.setup.seats, owner)
    await table.change_with_kin(Change(grants=new))
    return Access.to(table.id, new)


def hosts_grants(table_id: str, seats: list[Seat], source: Grant | None = None) -> list[Grant]:
    at_home = [number for number, seat in enumerate(seats) if not (seat.bot or seat.open)]
    return [
        Grant.new("host", table_id, source=source),
        Grant.new("invite", table_id, source=source),
        *(Grant.new("seat", table_id, number, source) for number in at_home),
    ]


def _tables_of(grants: Iterable[Grant]) -> set[str]:
    """What is got with a token opens no table that the token itself does not."""
    return {grant.table for grant in grants if grant.table}


def _persons_seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.setup.seats):
        raise Refused(Message("refused-no-such-seat", number=str(number)[:20]))
    if table.setup.seats[number].bot is not None:
        raise Refused(Message("refused-bots-seat"))
    return table.setup.seats[number]
