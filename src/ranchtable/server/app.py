"""Puts the routes, the socket and the built client together."""

from pathlib import Path
from typing import Final

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from ranchtable.core.errors import InputError
from ranchtable.server.guards import Guards
from ranchtable.server.refusals import EXPECTED, http_refusal, reason_for
from ranchtable.server.routes import http_routes
from ranchtable.server.socket import Connection
from ranchtable.tables.lobby import Lobby

CLIENT: Final = Path(__file__).parent / "client"


def create_app(lobby: Lobby, public_url: str | None = None) -> FastAPI:
    """A test scripts the dice by giving the lobby its own source of chance."""
    if not (CLIENT / "index.html").exists():
        raise InputError("The browser client is not built. In a checkout, run `make client`.")
    # FastAPI's documentation pages load scripts from other hosts.
    app = FastAPI(title="Ranchtable", docs_url=None, redoc_url=None, openapi_url=None)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guards, public_url=public_url)
    app.include_router(http_routes(lobby), prefix="/api/v1")
    app.mount("/assets", StaticFiles(directory=CLIENT / "assets"))

    async def refuse(request: Request, error: Exception) -> Response:
        return http_refusal(reason_for(error))

    for error in EXPECTED:
        app.add_exception_handler(error, refuse)

    @app.get("/healthz")
    async def health() -> dict[str, str]:
        return {"status": "ok"}

    @app.websocket("/api/v1/tables/{table_id}/socket")
    async def socket(websocket: WebSocket, table_id: str) -> None:
        await Connection(websocket, lobby, table_id).serve()

    @app.api_route("/", methods=["GET", "HEAD"])
    @app.api_route("/table/{table_id}", methods=["GET", "HEAD"])
    async def page() -> Response:
        return FileResponse(CLIENT / "index.html", headers={"Cache-Control": "no-cache"})

    return app
