"""The devices of one table, each on its own socket. They read no more of a message than they must.

They offer compression as browsers do. Any refusal or silence ends the run.
"""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from statistics import mean
from time import perf_counter
from typing import TypeAlias

import httpx
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.games import Script, Tap
from benchmarks.load.servers import Server

PATIENCE_SECONDS = 30
_VERSION = re.compile(rb'\{"type":"position","version":(\d+)')
_STATE_ID = re.compile(rb'"_stateID":(\d+)')

# What a message says of the game's version, if anything.
Reader: TypeAlias = Callable[[bytes], int | None]


class Device(ClientConnection):
    """It counts what arrives, before that is decompressed."""

    bytes_received = 0

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        super().data_received(data)


class Party:
    def __init__(self, sockets: Sequence[ClientConnection], taps: Iterable[Tap]) -> None:
        self.sockets = sockets
        self.taps = iter(taps)
        self._versions = [-1] * len(sockets)
        self._tap = Tap(0, "", 0, 0)
        self._shown_at = 0.0
        self._settled = asyncio.Event()

    def bytes_a_device(self) -> float:
        return mean(each.bytes_received for each in self.sockets if isinstance(each, Device))

    async def play(self, tap: Tap) -> float:
        """Returns when the last of the other players had the move, once all has settled."""
        self._tap = tap
        self._settled.clear()
        await self.sockets[tap.seat].send(tap.message)
        await self._settled.wait()
        return self._shown_at

    async def until_all_see(self, version: int) -> None:
        self._tap = Tap(0, "", version, version)
        self._settled.clear()
        if min(self._versions) < version:
            await self._settled.wait()

    async def listen(self, seat: int, read: Reader) -> None:
        socket = self.sockets[seat]
        while True:
            message = await socket.recv(decode=False)
            if message == b"2":  # The ping of Socket.IO.
                await socket.send("3")
            elif (version := read(message)) is not None:
                if self._versions[seat] < self._tap.shown <= version and seat != self._tap.seat:
                    self._shown_at = perf_counter()
                self._versions[seat] = version
                if min(self._versions) >= self._tap.settled:
                    self._settled.set()


class Hall:
    """Seats parties at a server, and keeps their sockets and listeners."""

    def __init__(self, server: Server, stack: AsyncExitStack, tasks: asyncio.TaskGroup) -> None:
        self.server = server
        self.listeners: list[asyncio.Task[None]] = []
        self._stack = stack
        self._tasks = tasks
        self.http = httpx.AsyncClient(
            base_url=f"http://{server.address}/api/v1", trust_env=False, timeout=PATIENCE_SECONDS
        )

    async def seat(self, script: Script) -> Party:
        access = (await self.http.post("/records", content=script.upload)).raise_for_status().json()
        path, sockets = f"/api/v1/tables/{access['table']}/socket", []
        for seat in range(script.players):
            sockets.append(socket := await self._connect(path, seat))
            tokens = [access["seat_tokens"][str(seat)]]
            await socket.send(json.dumps({"type": "hello", "tokens": tokens}))
        return await self._gathered(sockets, script.taps, _version, script.taps[0].shown - 1)

    async def seat_at_boardgame(self, table: str) -> Party:
        sockets = []
        for seat in range(2):
            sockets.append(socket := await self._connect("/socket.io/?EIO=4&transport=websocket"))
            for message in ("40/counting,", _event("sync", table, str(seat), None, 2)):
                await socket.recv()
                await socket.send(message)
        return await self._gathered(sockets, _counting(table), _state_id, 0)

    async def _connect(self, path: str, seat: int = 0) -> ClientConnection:
        """With several processes, a table's players sit at different ones."""
        url = f"ws://{self.server.processes[seat % len(self.server.processes)].address}{path}"
        opening = connect(
            url,
            proxy=None,
            ping_interval=None,
            max_size=None,
            close_timeout=1,
            create_connection=Device,
        )
        return await self._stack.enter_async_context(opening)

    async def _gathered(
        self, sockets: list[ClientConnection], taps: Iterable[Tap], read: Reader, version: int
    ) -> Party:
        party = Party(sockets, taps)
        for seat in range(len(sockets)):
            self.listeners.append(self._tasks.create_task(party.listen(seat, read)))
        await asyncio.wait_for(party.until_all_see(version), PATIENCE_SECONDS)
        return party


@asynccontextmanager
async def hall_of(server: Server) -> AsyncIterator[Hall]:
    async with AsyncExitStack() as stack, asyncio.TaskGroup() as tasks:
        hall = Hall(server, stack, tasks)
        async with hall.http:
            yield hall
        for listener in hall.listeners:
            listener.cancel()


def _version(message: bytes) -> int | None:
    if message.startswith(b'{"type":"refused"'):
        raise RuntimeError(message.decode())
    return int(found[1]) if (found := _VERSION.match(message)) else None


def _state_id(message: bytes) -> int | None:
    return int(found[1]) if (found := _STATE_ID.search(message)) else None


def _event(*parts: object) -> str:
    return f"42/counting,{json.dumps(parts)}"


def _counting(table: str) -> Iterator[Tap]:
    for state in count():
        player = str(state % 2)
        move = {"type": "MAKE_MOVE", "payload": {"type": "count", "args": [], "playerID": player}}
        yield Tap(state % 2, _event("update", move, state, table, player), state + 1, state + 1)
