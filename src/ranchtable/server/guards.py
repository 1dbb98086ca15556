"""What every request passes first: its origin and size are checked, and replies get headers."""

from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event

from ranchtable.games import MAX_PACK_BYTES
from ranchtable.server.refusals import http_refusal
from ranchtable.text.message import Message

MAX_BODY_BYTES: Final = MAX_PACK_BYTES + 50_000  # A new table's pack, and the rest.
MAX_SOCKET_MESSAGE_BYTES: Final = 16_000

_HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
        " form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


class Guards:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_host = urlsplit(public_url).netloc.lower() if public_url else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            if self._is_from_our_page(Headers(scope=scope)):
                await self._app(scope, receive, send)
            else:
                await send({"type": "websocket.close", "code": 1008})
        else:
            await self._http(scope, receive, send)

    def _is_from_our_page(self, headers: Headers) -> bool:
        """Browsers name the page that makes a request. Other programs name none."""
        if "origin" not in headers:
            return True
        page = headers["origin"].partition("://")[2].lower()
        return page in (headers.get("host", "?").lower(), self._public_host)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                MutableHeaders(scope=event).update(_HEADERS)
            await send(event)

        app, body = self._app, await _read_body(receive)
        if not self._is_from_our_page(Headers(scope=scope)):
            app = http_refusal(Message("refused-origin"))
        elif len(body) > MAX_BODY_BYTES:
            app = http_refusal(Message("refused-too-large", kilobytes=MAX_BODY_BYTES // 1000))
        unread: list[Event] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Event:
            return unread.pop() if unread else await receive()

        await app(scope, receive_again, send_with_headers)


async def _read_body(receive: Receive) -> bytes:
    """The whole body, or as much of it as shows that it is too large."""
    body = bytearray()
    while len(body) <= MAX_BODY_BYTES:
        event = await receive()
        body += event.get("body", b"")
        if not event.get("more_body"):
            break
    return bytes(body)
