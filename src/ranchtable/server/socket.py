"""One WebSocket: a hello with seat tokens, then answers one way and positions the other."""

import asyncio
from contextlib import suppress
from typing import Final

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter
from pydantic_core import to_json

from ranchtable.server.models import (
    Act,
    ClientMessage,
    Hello,
    Look,
    ServerMessage,
    Stored,
    Tap,
    Welcome,
)
from ranchtable.server.refusals import EXPECTED, reason_for, refusal
from ranchtable.tables.lobby import Lobby
from ranchtable.tables.match import Entry, Match, Refused
from ranchtable.tables.screen import Position, Screen
from ranchtable.tables.table import Table
from ranchtable.text.message import Message

# A client that is this far behind is dropped, and catches up in one message when it returns.
MAX_BACKLOG: Final = 2000

_CLIENT_MESSAGE: Final[TypeAdapter[ClientMessage]] = TypeAdapter(ClientMessage)


class Connection:
    def __init__(self, socket: WebSocket, lobby: Lobby, table_id: str) -> None:
        self._socket = socket
        self._lobby = lobby
        self._table_id = table_id
        self._seated: tuple[Table, Screen] | None = None
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None ends the connection.

    async def serve(self) -> None:
        await self._socket.accept()
        sender = asyncio.create_task(self._send_all())
        try:
            while (event := await self._socket.receive())["type"] == "websocket.receive":
                try:
                    raw = event.get("text") or event.get("bytes") or ""
                    await self._handle(_CLIENT_MESSAGE.validate_json(raw))
                except EXPECTED as error:
                    self.warn(reason_for(error))
        finally:
            sender.cancel()
            if self._seated:
                self._seated[0].leave(self)

    # As a table's watcher

    def show(self, position: Position) -> None:
        self._send(position)

    def warn(self, reason: Message) -> None:
        self._send(refusal(reason))

    def drop(self) -> None:
        self._outbox.put_nowait(None)

    def _send(self, message: ServerMessage) -> None:
        if self._outbox.qsize() < MAX_BACKLOG:
            self._outbox.put_nowait(to_json(message).decode())
        elif self._outbox.qsize() == MAX_BACKLOG:
            self.drop()

    async def _send_all(self) -> None:
        # Sending raises RuntimeError once the other end has closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    async def _handle(self, message: ClientMessage) -> None:
        if isinstance(message, Hello) and not self._seated:
            await self._take_seats(message)
            return
        if isinstance(message, Hello) or not self._seated:
            raise Refused(Message("refused-hello"))
        table, screen = self._seated
        if isinstance(message, Look):
            self.show(screen.look(message.seat))
            return
        screen.check_holds(message.seat)
        await table.answer(message.seat, message.decision, lambda m: _entry(table, m, message))
        self._send(Stored(type="stored", seat=message.seat, decision=message.decision))

    async def _take_seats(self, hello: Hello) -> None:
        info = await asyncio.to_thread(self._lobby.info, self._table_id)
        seats = await asyncio.to_thread(self._lobby.seats_of, self._table_id, hello.tokens)
        table = await self._lobby.open(self._table_id)
        game = table.match.state.game
        self._send(
            Welcome(
                type="welcome",
                table=info,
                family=game.family,
                content=dict(game.content()),
                seats=sorted(seats),
            )
        )
        self._seated = table, table.join(self, seats)


def _entry(table: Table, match: Match, message: Act | Tap) -> Entry:
    if isinstance(message, Act):
        return match.act(message.seat, message.action)
    if message.type == "roll":
        return match.roll(message.seat, table.chance)
    return match.undo(message.seat) if message.type == "undo" else match.end_turn(message.seat)
