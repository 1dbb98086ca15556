"""The HTTP routes under /api/v1."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request, Response

from ranchtable.bots.catalogue import BUILT_IN
from ranchtable.core.game import Game
from ranchtable.core.registry import MODES
from ranchtable.games import check_upload
from ranchtable.server.models import Lookup, ModeInfo, NewTable, OptionInfo, PackCheck, TableList
from ranchtable.tables.lobby import Access, Lobby
from ranchtable.tables.match import Refused
from ranchtable.text.message import Message


def _bearer(authorization: Annotated[str, Header()] = "") -> str:
    return authorization.removeprefix("Bearer ")


Bearer = Annotated[str, Depends(_bearer)]


def _mode_info(mode: type[Game]) -> ModeInfo:
    return ModeInfo(
        id=mode.mode,
        family=mode.family,
        player_counts=list(mode.player_counts),
        default_players=mode.default_players,
        options=[OptionInfo.model_validate(o, from_attributes=True) for o in mode.offered_options],
        bots=list(BUILT_IN)[: None if mode.rewards_skill else 1],
    )


def http_routes(lobby: Lobby) -> APIRouter:
    """FastAPI runs the plain functions in threads, so they may wait for the database."""
    router = APIRouter()

    @router.get("/modes")
    def list_modes() -> list[ModeInfo]:
        return [_mode_info(mode) for mode in MODES.values()]

    @router.post("/tables", status_code=201)
    def create_table(new: NewTable) -> Access:
        return lobby.create(new.mode, new.options, new.pack, new.seats, new.shuffle)

    @router.post("/packs/check")
    async def check_pack(name: str, request: Request) -> PackCheck:
        report = await asyncio.to_thread(check_upload, name, await request.body())
        return PackCheck(
            pack=report.pack,
            verdict=report.verdict().data(),
            problems=[problem.data() for problem in report.problems],
            notes=[note.data() for note in report.notes],
        )

    # A POST, so that tokens are in no address and no log.
    @router.post("/tables/lookup")
    def find_tables(lookup: Lookup) -> TableList:
        owner, tables = lobby.find(lookup.tokens)
        return TableList(owner=owner, tables=tables)

    @router.post("/tables/{table_id}/tokens", status_code=201)
    def reissue_tokens(table_id: str, token: Bearer) -> Access:
        return lobby.reissue(table_id, token)

    @router.post("/tables/{table_id}/rematch", status_code=201)
    def rematch(table_id: str, token: Bearer) -> Access:
        return lobby.rematch(table_id, token)

    @router.delete("/tables/{table_id}", status_code=204)
    async def delete_table(table_id: str, token: Bearer) -> None:
        await lobby.delete(table_id, token)

    @router.get("/tables/{table_id}/record")
    async def download_record(table_id: str) -> Response:
        match = (await lobby.open(table_id)).match
        if not match.state.is_over():  # A record holds every secret.
            raise Refused(Message("refused-still-running"))
        attachment = f'attachment; filename="{match.state.game.mode}.json"'
        return Response(
            match.record.to_json(),
            media_type="application/json",
            headers={"Content-Disposition": attachment},
        )

    return router
