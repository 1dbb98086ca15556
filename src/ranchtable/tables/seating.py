"""Who holds a person's seat: guests, personal links, lost links and bots that stand in.

Whatever lets somebody new see a seat's secrets is announced at the table.
"""

from ranchtable.tables.access import Access, Grant, allows, is_host
from ranchtable.tables.bot_names import PLAIN, check_bot
from ranchtable.tables.match import Refused
from ranchtable.tables.setup import Seat
from ranchtable.tables.table import Change, Table, as_writer
from ranchtable.text.message import Message


@as_writer
async def take_open_seat(table: Table, number: int, invite_token: str, name: str) -> Access:
    grants = await table.grants(invite_token)
    if not allows(table.id, grants, "invite"):
        raise Refused(Message("refused-bad-link"))
    if not _persons_seat(table, number).open:
        raise Refused(Message("refused-seat-taken"))
    setup = table.setup.with_seat(number, name=name, open=False, remote=True, stand_in=False)
    new = Grant.new("seat", table.id, number)
    await table.change(Change("joined", number, setup, grants=[new]))
    return Access.to(table.id, [*grants, new])


@as_writer
async def personal_link(table: Table, number: int, seat_token: str) -> str:
    """The token of a link that fetches the seat to another device. It ends the seat's last one."""
    grants = await table.grants(seat_token)
    if not allows(table.id, grants, "seat", number):
        raise Refused(Message("refused-not-your-seat"))
    link = Grant.new("link", table.id, number)
    await table.add_tokens([link], [("link", number)])
    return link.token


@as_writer
async def move_here(table: Table, number: int, link_token: str) -> Access:
    """The device that held the seat loses it. The link stays good, for a retry or the way back."""
    grants = await table.grants(link_token)
    if not allows(table.id, grants, "link", number):
        raise Refused(Message("refused-bad-link"))
    setup = table.setup.with_seat(number, remote=True)
    new = Grant.new("seat", table.id, number)
    await table.change(Change("moved", number, setup, ["seat"], [new]))
    return Access.to(table.id, [new])


@as_writer
async def reissue_link(table: Table, number: int, host_token: str) -> str:
    """For a player who has lost device or link. All that opened the seat before ends."""
    grants = await table.grants(host_token)
    if not is_host(table.id, grants):
        raise Refused(Message("refused-not-host"))
    if _persons_seat(table, number).open:
        raise Refused(Message("refused-seat-open"))
    setup = table.setup.with_seat(number, remote=True)
    link = Grant.new("link", table.id, number)
    await table.change(Change("reissued", number, setup, ["seat", "link"], [link]))
    return link.token


@as_writer
async def set_stand_in(table: Table, number: int, token: str, bot: str | None) -> None:
    """Hand a seat to a bot, or with None take it back. The host and the seat's own player may."""
    grants = await table.grants(token)
    if not (is_host(table.id, grants) or allows(table.id, grants, "seat", number)):
        raise Refused(Message("refused-not-host"))
    seat = _persons_seat(table, number)
    if bot is not None:
        check_bot(bot, table.match.state.game)
    if bot != (seat.stand_in_bot if seat.stand_in else None):
        setup = table.setup.with_seat(number, stand_in=bool(bot), stand_in_bot=bot or PLAIN)
        await table.change(Change("stood_in" if bot else "returned", number, setup))


@as_writer
async def tokens_for_owner(table: Table, owner_token: str) -> Access:
    """For an owner whose browser has no tokens, as on another port.

    Seats come with them only where everybody shares the host's device. Else the owner could look
    at one player's secrets and play another, and nobody would know.
    """
    grants = await table.grants(owner_token)
    if not any(grant.role == "owner" for grant in grants):
        raise Refused(Message("refused-not-owner"))
    has_guests = any(seat.open or seat.remote for seat in table.setup.seats)
    new = hosts_grants(table.id, [] if has_guests else table.setup.seats)
    await table.add_tokens(new)
    return Access.to(table.id, new)


def hosts_grants(table_id: str, seats: list[Seat]) -> list[Grant]:
    at_home = [number for number, seat in enumerate(seats) if not (seat.bot or seat.open)]
    own = [Grant.new("seat", table_id, number) for number in at_home]
    return [Grant.new("host", table_id), Grant.new("invite", table_id), *own]


def _persons_seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.setup.seats):
        raise Refused(Message("refused-no-such-seat", number=str(number)[:20]))
    if table.setup.seats[number].bot is not None:
        raise Refused(Message("refused-bots-seat"))
    return table.setup.seats[number]
