"""Invitations, the watch link and spectators."""

from typing import Literal

from fastapi import APIRouter

from ranchtable.server.models import Visitor
from ranchtable.server.routes.needs import Bearer, OpenTable, ThisServer
from ranchtable.tables import admitting
from ranchtable.tables.access import Access

router = APIRouter(prefix="/tables/{table_id}")


@router.post("/tokens/{role}", status_code=201)
async def renew(
    table: OpenTable, role: Literal["host", "invite", "watch"], token: Bearer
) -> Access:
    return await admitting.renew(table, token, role)


@router.post("/spectators", status_code=201)
async def admit(table: OpenTable, token: Bearer, visitor: Visitor, server: ThisServer) -> Access:
    limits = server.limits
    limits.check_name(visitor.name)
    return await admitting.admit_spectator(table, token, visitor.name, limits.devices_per_table)


@router.delete("/spectators", status_code=204)
async def remove_all(table: OpenTable, token: Bearer) -> None:
    await admitting.remove_spectators(table, token, None)


@router.delete("/spectators/{number}", status_code=204)
async def remove(table: OpenTable, number: int, token: Bearer) -> None:
    await admitting.remove_spectators(table, token, number)


@router.put("/spectators-chat", status_code=204)
async def allow_chat(table: OpenTable, token: Bearer) -> None:
    await admitting.let_spectators_chat(table, token, True)


@router.delete("/spectators-chat", status_code=204)
async def forbid_chat(table: OpenTable, token: Bearer) -> None:
    await admitting.let_spectators_chat(table, token, False)
