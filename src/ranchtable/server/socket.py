"""One WebSocket: a hello with seat tokens, then answers one way and positions the other."""

import asyncio
from contextlib import suppress
from typing import Final

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from ranchtable.server.limits import Allowance, Limits
from ranchtable.server.models import (
    Act,
    AskHint,
    ClientMessage,
    Hello,
    Look,
    NoHint,
    Ping,
    Pong,
    Say,
    ServerMessage,
    Stored,
    Tap,
)
from ranchtable.server.refusals import EXPECTED, reason_for, refusal
from ranchtable.tables import visiting
from ranchtable.tables.audience import as_text
from ranchtable.tables.lobby import Lobby
from ranchtable.tables.match import Entry, Refused
from ranchtable.tables.table import Table
from ranchtable.text.message import Message

# A client that is this far behind is dropped, and catches up in one message when it returns.
MAX_BACKLOG: Final = 2000
HELLO_SECONDS: Final = 30

_CLIENT_MESSAGE: Final[TypeAdapter[ClientMessage]] = TypeAdapter(ClientMessage)


class Connection:
    def __init__(self, socket: WebSocket, lobby: Lobby, limits: Limits, table_id: str) -> None:
        self._socket = socket
        self._lobby = lobby
        self._limits = limits
        self._table_id = table_id
        self._table: Table | None = None
        self._messages = Allowance.of_messages(limits)
        most = limits.chat_per_minute
        self._chat = Allowance(most, 60, Message("refused-too-much-chat", most=most))
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()  # None ends the connection.
        self._hinting: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        await self._socket.accept()
        sender = asyncio.create_task(self._send_all())
        patience = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._drop_if_unseated)
        try:
            while (event := await self._socket.receive())["type"] == "websocket.receive":
                try:
                    self._messages.spend()
                    raw = event.get("text") or event.get("bytes") or ""
                    await self._handle(_CLIENT_MESSAGE.validate_json(raw))
                except EXPECTED as error:
                    self.warn(reason_for(error))
        finally:
            sender.cancel()
            patience.cancel()
            for task in self._hinting:
                task.cancel()
            if self._table is not None:
                visiting.leave(self._table, self)

    # As a table's watcher

    def send(self, text: str) -> None:
        if self._outbox.qsize() < MAX_BACKLOG:
            self._outbox.put_nowait(text)
        elif self._outbox.qsize() == MAX_BACKLOG:
            self.drop()

    def warn(self, reason: Message) -> None:
        self._tell(refusal(reason))

    def drop(self) -> None:
        self._outbox.put_nowait(None)

    def _tell(self, message: ServerMessage) -> None:
        self.send(as_text(message))

    def _drop_if_unseated(self) -> None:
        if self._table is None:
            self.drop()

    async def _send_all(self) -> None:
        # Sending raises RuntimeError once the other end has closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_text(text)
            await self._socket.close()

    async def _handle(self, message: ClientMessage) -> None:
        table = self._table
        if isinstance(message, Ping):
            self._tell(Pong(type="pong"))
        elif isinstance(message, Hello) and table is None:
            await self._take_seats(message)
        elif isinstance(message, Hello) or table is None:
            raise Refused(Message("refused-hello"))
        elif isinstance(message, Look):
            self._tell(table.audience.screen_of(self).look(message.seat))
        elif isinstance(message, Say):
            await self._say(table, message)
        elif isinstance(message, AskHint):  # The socket takes moves while a hint is worked out.
            task = asyncio.create_task(self._hint(table, message))
            self._hinting.add(task)
            task.add_done_callback(self._hinting.discard)
        else:
            seat, decision = message.seat, message.decision
            await visiting.answer(table, self, seat, decision, lambda: _entry(table, message))
            self._tell(Stored(type="stored", seat=seat, decision=decision))

    async def _take_seats(self, hello: Hello) -> None:
        table, most = await self._lobby.open(self._table_id), self._limits.devices_per_table
        # Spectators cannot crowd a player out.
        if len(table.audience) >= (2 * most if hello.tokens else most):
            raise Refused(Message("refused-table-full", most=most))
        await visiting.join(table, self, hello.tokens)
        self._table = table

    async def _hint(self, table: Table, wish: AskHint) -> None:
        try:
            await visiting.hint(table, self, wish.seat, wish.decision)
        except EXPECTED as error:
            # Not `refused`, which a client would take for the reply to its latest move.
            reason = reason_for(error).data()
            self._tell(
                NoHint(type="no_hint", seat=wish.seat, decision=wish.decision, reason=reason)
            )

    async def _say(self, table: Table, say: Say) -> None:
        if len(say.text) > self._limits.chat_length:
            raise Refused(Message("refused-chat-too-long", most=self._limits.chat_length))
        if isinstance(say.speaker, str):
            self._limits.check_name(say.speaker)
        self._chat.spend()
        await visiting.say(table, self, say.speaker, say.text)


def _entry(table: Table, message: Act | Tap) -> Entry:
    match = table.match
    if isinstance(message, Act):
        return match.act(message.seat, message.action)
    if message.type == "roll":
        return match.roll(message.seat, table.chance)
    taps = {
        "undo": match.undo,
        "end_turn": match.end_turn,
        "read_on": match.read_on,
        "end_guide": match.end_guide,
    }
    return taps[message.type](message.seat)
