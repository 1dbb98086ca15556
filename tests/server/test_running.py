"""What the server needs of uvicorn, which its older releases lack."""

import asyncio
import socket
import threading
from concurrent.futures import Future

from fastapi import FastAPI, WebSocket
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from ranchtable.server.running import listen, make_server
from ranchtable.wire.http import Limits

MOST_MB = 100  # Far more than the system's own buffers take.


def test_sending_waits_for_a_socket_that_does_not_read():
    app, taken_mb = FastAPI(), Future()

    @app.websocket("/")
    async def flood(websocket: WebSocket):
        await websocket.accept()
        count = 0
        while count < MOST_MB:
            sending = asyncio.create_task(websocket.send_bytes(bytes(10**6)))
            await asyncio.sleep(0)
            if sending.cancel():  # It is still waiting.
                break
            count += 1
        taken_mb.set_result(count)

    server = make_server(app, Limits())
    with listen("127.0.0.1", 0) as listener:
        host, port = listener.getsockname()
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            with socket.create_connection((host, port)) as line:
                client = ClientProtocol(parse_uri(f"ws://{host}:{port}/"))
                client.send_request(client.connect())
                line.sendall(b"".join(client.data_to_send()))
                assert 0 < taken_mb.result(timeout=30) < MOST_MB
        finally:
            server.should_exit = True
            thread.join()
