"""One WebSocket: a hello with tokens, then answers one way and positions the other."""

import asyncio
from typing import Final

from fastapi import WebSocket
from pydantic import TypeAdapter

from ranchtable.server.context import Server
from ranchtable.server.limits import Pace, sender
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
from ranchtable.server.outbox import Outbox
from ranchtable.server.refusals import EXPECTED, reason_for, refusal
from ranchtable.tables import visiting
from ranchtable.tables.audience import as_text
from ranchtable.tables.match import Entry, Refused
from ranchtable.tables.table import Table
from ranchtable.text.message import Message

HELLO_SECONDS: Final = 30

_CLIENT_MESSAGE: Final[TypeAdapter[ClientMessage]] = TypeAdapter(ClientMessage)


class Connection:
    def __init__(self, socket: WebSocket, server: Server, table_id: str) -> None:
        self._socket = socket
        self._server = server
        self._address = sender(socket.scope)
        self._key = object()
        self._table_id = table_id
        self._table: Table | None = None
        self._messages = Pace(server.limits)
        self._outbox = Outbox()
        self._hinting: set[asyncio.Task[None]] = set()

    async def serve(self) -> None:
        await self._socket.accept()
        sending = asyncio.create_task(self._outbox.send_all(self._socket))
        patience = asyncio.get_running_loop().call_later(HELLO_SECONDS, self._drop_if_unseated)
        try:
            while (event := await self._socket.receive())["type"] == "websocket.receive":
                raw = event.get("text") or event.get("bytes") or ""
                if not await self._outbox.room():
                    continue
                if self._table is not None:
                    await self._take(raw)
                else:  # A hello may have to read a whole game.
                    async with self._server.address_shares.place_in_line(self._address):
                        await self._take(raw)
        finally:
            sending.cancel()
            patience.cancel()
            for task in self._hinting:
                task.cancel()
            if self._table is not None:
                visiting.leave(self._table, self)

    # As a table's watcher

    def send(self, text: str) -> None:
        self._outbox.put(text)

    def warn(self, reason: Message) -> None:
        self._tell(refusal(reason))

    def drop(self) -> None:
        self._outbox.close()

    def _tell(self, message: ServerMessage) -> None:
        self.send(as_text(message))

    def _drop_if_unseated(self) -> None:
        if self._table is None:
            self.drop()

    async def _take(self, raw: str | bytes) -> None:
        """One message, within the shares of this socket and of its address."""
        own, shared, key = self._server.socket_shares, self._server.address_shares, self._key
        await own.wait(key)
        await shared.wait(self._address)
        with own.metering(key), shared.metering(self._address):
            sent = self._outbox.total
            try:
                self._messages.count()
                await self._handle(_CLIENT_MESSAGE.validate_json(raw))
            except EXPECTED as error:
                self.warn(reason_for(error))
            own.charge_bytes(key, self._outbox.total - sent)
            shared.charge_bytes(self._address, self._outbox.total - sent)

    async def _handle(self, message: ClientMessage) -> None:
        table = self._table
        if isinstance(message, Ping):
            self._tell(Pong(type="pong"))
        elif isinstance(message, Hello) and table is None:
            await self._join(message)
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
            self._prepare_to_store(table)
            await visiting.answer(table, self, seat, decision, lambda: _entry(table, message))
            self._tell(Stored(type="stored", seat=seat, decision=decision))

    async def _join(self, hello: Hello) -> None:
        table = await self._server.lobby.open(self._table_id)
        await visiting.join(table, self, hello.tokens, self._server.limits.devices_per_table)
        table.charge = self._server.charging(self._address)
        self._table = table

    def _prepare_to_store(self, table: Table) -> None:
        self._server.check_storage(self._address)
        table.charge = self._server.charging(self._address)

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
        limits = self._server.limits
        if len(say.text) > limits.chat_length:
            raise Refused(Message("refused-chat-too-long", most=limits.chat_length))
        if isinstance(say.speaker, str):
            limits.check_name(say.speaker)
        seat, _ = visiting.speaking_as(table, self, say.speaker)
        # A spectator could come in under any number of names.
        self._server.count_chat(table.id, self._address if seat is None else seat)
        self._prepare_to_store(table)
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
