"""Our part of uvicorn's socket, which is the sending. It holds little for a slow reader.

ASGI would need a task for each socket and a wake-up for each message, so this goes round it.
"""

import asyncio
import weakref
from collections.abc import Sequence
from functools import lru_cache
from typing import Final

from isal import isal_zlib as zlib
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.frames import Frame
from websockets.protocol import State
from websockets.typing import ExtensionParameter

# A client that is this far behind is dropped, and catches up in one message when it returns.
MOST_BEHIND: Final = 4_000_000
# While this much waits, nothing more is taken from the client.
CONGESTED: Final = 250_000
LINGER_SECONDS: Final = 15


class Outbox(WebSocketsSansIOProtocol):
    """uvicorn makes one for each socket. The app finds it in the socket's `state`."""

    total = 0  # The bytes that were ever put in.
    is_closed = False
    _flushed = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(CONGESTED)
        self.app_state = {**self.app_state, "outbox": weakref.ref(self)}
        self.conn.available_extensions = [_DEFLATE]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # It refers to its owner, which would then need the collector.

    def put(self, message: bytes) -> None:
        """All that is put in during one turn of the loop leaves in one packet."""
        if not self.is_closed and self.conn.state is State.OPEN:
            if not self.conn.writes:
                self.loop.call_soon(self._flush)
            self.conn.send_text(message)
            self.total += len(self.conn.writes[-1])
            if self.total - self._flushed > CONGESTED:
                self._flush()

    def _flush(self) -> None:
        frames, self._flushed = self.conn.data_to_send(), self.total
        if not self.transport.is_closing():
            self.transport.write(b"".join(frames))
        if not self.writable.is_set() and self.transport.get_write_buffer_size() > MOST_BEHIND:
            self.close()

    def close(self) -> None:
        """The app hears that the other end has left, and hangs up behind all that waits."""
        self.is_closed = True
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})
        self.writable.set()

    # uvicorn closes a socket only after all is sent, so never if the other end does not read.

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()

    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        if not self.disconnected:
            self.loop.call_later(LINGER_SECONDS, self.transport.abort)


class _PositionsOnly(PerMessageDeflate):
    """Standard compression, with the last position as all of its context.

    That is as small as with a kept compressor, and saves its memory. Chat is left out, or its
    length on the wire would tell a listener whether it matches a secret.
    """

    last = b""
    may_refer_back = True

    def encode(self, frame: Frame) -> Frame:
        if not (data := bytes(frame.data)).startswith(b'{"type":"position"'):
            return frame
        frame.data, frame.rsv1 = _deflated(data, self.last, self.local_max_window_bits), True
        if self.may_refer_back:
            self.last = data
        return frame


@lru_cache(maxsize=4)  # All spectators of a table get the same.
def _deflated(position: bytes, last: bytes, window_bits: int) -> bytes:
    packer = zlib.compressobj(0, wbits=-window_bits, strategy=zlib.Z_FIXED, zdict=last)
    return (packer.compress(position) + packer.flush(zlib.Z_SYNC_FLUSH))[:-4]  # RFC 7692, 7.2.1


class _Offer(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        reply, agreed = super().process_request_params(params, accepted_extensions)
        ours = _PositionsOnly(
            True, True, agreed.remote_max_window_bits, agreed.local_max_window_bits
        )
        ours.may_refer_back = not agreed.local_no_context_takeover
        return reply, ours


_DEFLATE: Final = _Offer(client_no_context_takeover=True, compress_settings={"memLevel": 1})
