"""Invitations, the watch link and spectators."""

from functools import partial
from typing import Literal

from fastapi import APIRouter

from ranchtable.server.routes.needs import ThisAsker, ThisServer
from ranchtable.tables.live import guests
from ranchtable.wire.http import Visitor
from ranchtable.wire.table import Access

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/tokens/{role}", status_code=201)
async def renew(asker: ThisAsker, role: Literal["host", "invite", "watch"]) -> Access:
    return await asker.gets(partial(guests.renew, role))


@router.post("/spectators", status_code=201)
async def admit(asker: ThisAsker, visitor: Visitor, server: ThisServer) -> Access:
    server.check_name(visitor.name)
    most = server.limits.devices_per_table
    return await asker.gets(partial(guests.admit_spectator, visitor.name, most))


@router.delete("/spectators", status_code=204)
async def remove_all(asker: ThisAsker) -> None:
    await asker.asks(partial(guests.remove_spectators, None))


@router.delete("/spectators/{number}", status_code=204)
async def remove(asker: ThisAsker, number: int) -> None:
    await asker.asks(partial(guests.remove_spectators, number))


@router.put("/spectators-chat", status_code=204)
async def allow_chat(asker: ThisAsker) -> None:
    await asker.asks(partial(guests.let_spectators_chat, True))


@router.delete("/spectators-chat", status_code=204)
async def forbid_chat(asker: ThisAsker) -> None:
    await asker.asks(partial(guests.let_spectators_chat, False))
