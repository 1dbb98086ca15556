"""What a socket has yet to send. It holds little, however slowly the other end reads."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Final

from fastapi import WebSocket, WebSocketDisconnect

# A client that is this far behind is dropped, and catches up in one message when it returns.
MOST_BEHIND: Final = 4_000_000
# While this much waits, nothing more is taken from the client.
CONGESTED: Final = 250_000


class Outbox:
    def __init__(self) -> None:
        self.total = 0  # The characters that were ever put in.
        self._texts: deque[str] = deque()
        self._waiting = 0
        self._is_closed = False
        self._has_news = asyncio.Event()
        self._has_room = asyncio.Event()
        self._has_room.set()

    def put(self, text: str) -> None:
        if self._waiting > MOST_BEHIND:
            self._discard()
        if self._is_closed:
            return
        self._texts.append(text)
        self._waiting += len(text)
        self.total += len(text)
        self._has_news.set()
        if self._waiting > CONGESTED:
            self._has_room.clear()

    def close(self) -> None:
        """Hangs up once all that waits has been sent."""
        self._is_closed = True
        self._has_news.set()

    async def room(self) -> bool:
        """Waits for it. Returns False if nothing more will be sent."""
        await self._has_room.wait()
        return not self._is_closed

    async def send_all(self, socket: WebSocket) -> None:
        # Sending raises RuntimeError once the other end has closed.
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._texts or not self._is_closed:
                if not self._texts:
                    self._has_news.clear()
                    await self._has_news.wait()
                    continue
                text = self._texts.popleft()
                self._waiting -= len(text)
                if self._waiting <= CONGESTED:
                    self._has_room.set()
                await socket.send_text(text)
            await socket.close()
        self._discard()

    def _discard(self) -> None:
        self._texts.clear()
        self._waiting = 0
        self._has_room.set()
        self.close()
