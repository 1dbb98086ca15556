"""`ranchtable serve`: starts the server and tells its owner where to find it."""

import os
import shutil
import signal
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

from ranchtable.core.errors import InputError, quoted
from ranchtable.core.registry import MODES
from ranchtable.server.app import create_app
from ranchtable.server.running import listen, make_server
from ranchtable.tables.lobby import Lobby
from ranchtable.tables.storage.database import database_path
from ranchtable.tables.storage.store import Store


def run_server(host: str, port: int, db: str | None, public_url: str | None, browser: bool) -> None:
    public_url = _checked(public_url) if public_url is not None else None
    with listen(host, port) as listener, closing(Store(database_path(db))) as store:
        lobby = Lobby(store)
        server = make_server(create_app(lobby, public_url))
        address = public_url or _local_url(host, listener.getsockname()[1])
        # In the fragment, which a browser sends to no server and puts in no referrer.
        link = f"{address}/#owner={lobby.new_owner_token()}"
        print(f"Ranchtable is ready. Open this link, which lists all your games:\n\n  {link}\n")
        print(f"Games are saved in {store.path}. Press Ctrl-C to stop.")
        if not _has_display():
            print("\nThere is no display here. To play in the terminal instead, run:\n")
            print(f"  {_command()} play {next(iter(MODES))}\n")
        elif browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        sys.stdout.flush()
        # Leaving as on Ctrl-C closes the database, which folds its log into the one file.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _command() -> str:
    """How to start this program again. After `make play` it is not on PATH."""
    is_our_script = Path(sys.argv[0]).stem == "ranchtable"
    if shutil.which("ranchtable"):
        return "ranchtable"
    return sys.argv[0] if is_our_script else f"{sys.executable} -m ranchtable"


def _has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _local_url(host: str, port: int) -> str:
    host = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _checked(public_url: str) -> str:
    url = public_url.rstrip("/")
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and url.endswith(parts.netloc):
            return url
    raise InputError(
        f"--public-url must be like https://example.org, with no path, not {quoted(public_url)}."
    )
