"""Taking, moving and handing over the seats of a table."""

from fastapi import APIRouter

from ranchtable.server.models import Guest, NewLink, PersonalLink
from ranchtable.server.routes.needs import Bearer, OpenTable, ThisServer
from ranchtable.tables import seating
from ranchtable.tables.access import Access
from ranchtable.tables.bot_names import PLAIN

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/tokens", status_code=201)
async def tokens_for_owner(table: OpenTable, token: Bearer) -> Access:
    return await seating.tokens_for_owner(table, token)


@router.post("/seats/{seat}/take", status_code=201)
async def take(
    table: OpenTable, seat: int, token: Bearer, guest: Guest, server: ThisServer
) -> Access:
    server.limits.check_name(guest.name)
    return await seating.take_open_seat(table, seat, token, guest.name, guest.is_host)


@router.post("/seats/{seat}/link", status_code=201)
async def link(table: OpenTable, seat: int, token: Bearer) -> PersonalLink:
    return PersonalLink(link_token=await seating.personal_link(table, seat, token))


@router.post("/seats/{seat}/reissue", status_code=201)
async def reissue(table: OpenTable, seat: int, token: Bearer) -> NewLink:
    link_token, access = await seating.reissue_link(table, seat, token)
    return NewLink(link_token=link_token, access=access)


@router.post("/seats/{seat}/move", status_code=201)
async def move(table: OpenTable, seat: int, token: Bearer) -> Access:
    return await seating.move_here(table, seat, token)


@router.put("/seats/{seat}/stand-in", status_code=204)
async def hand_to_bot(table: OpenTable, seat: int, token: Bearer, bot: str = PLAIN) -> None:
    await seating.set_stand_in(table, seat, token, bot)


@router.delete("/seats/{seat}/stand-in", status_code=204)
async def take_back(table: OpenTable, seat: int, token: Bearer) -> None:
    await seating.set_stand_in(table, seat, token, None)
