"""How long the hard bot takes to answer, and a move at another table meanwhile. See `--help`.

It starts `ranchtable serve` on loopback. A bot's time runs from a spectator's hello, or from the
last position, to the next position. So it includes storing the move and sending it.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

PATIENCE = 30


@contextmanager
def server() -> Iterator[str]:
    with TemporaryDirectory() as folder:
        flags = ["--db", str(Path(folder) / "games.db"), "--port", "0", "--no-browser"]
        flags += ["--limit", "work_percent=1000"]  # Its players answer without a pause.
        command = [sys.executable, "-m", "ranchtable", "serve", *flags]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                links = (re.search(r"at http://(\S+)\. ", line) for line in process.stdout or ())
                yield next(filter(None, links))[1]
            finally:
                process.terminate()


@contextmanager
def table(address: str, mode: str, bot: str | None) -> Iterator[ClientConnection]:
    """Two seats of this kind. The socket holds the people's first seat, or watches the bots."""
    seats = [{"name": colour, "colour": colour, "bot": bot} for colour in ("red", "blue")]
    with httpx.Client(base_url=f"http://{address}/api/v1", trust_env=False) as http:
        body = {"mode": mode, "seats": seats, "shuffle": False}
        access = http.post("/tables", json=body).raise_for_status().json()
        path = f"/tables/{access['table']}"
        with connect(f"ws://{address}/api/v1{path}/socket", proxy=None, max_queue=None) as socket:
            tokens = [access["host_token"] if bot else access["seat_tokens"]["0"]]
            socket.send(json.dumps({"type": "hello", "tokens": tokens}))
            yield socket
        http.delete(path, headers={"Authorization": f"Bearer {access['host_token']}"})


def until(socket: ClientConnection, kind: str) -> Any:
    while (message := json.loads(socket.recv(PATIENCE)))["type"] != kind:
        if message["type"] == "refused":
            sys.exit(message["text"])
    return message


def bots_times(address: str, mode: str, seconds: float) -> list[float]:
    """The waits of somebody who watches two hard bots. Dice and draws are left out."""
    times: list[float] = []
    with table(address, mode, "hard") as socket:
        began = last = time.perf_counter()
        position = until(socket, "position")
        while last < began + seconds and not position["view"]["over"]:
            was_bots = min(position["view"]["actors"]) >= 0
            position, now = until(socket, "position"), time.perf_counter()
            if was_bots:
                times.append(now - last)
            last = now
    return times


def peoples_times(address: str, seconds: float) -> list[float]:
    """From a move to its acknowledgement, twenty times a second."""
    times = []
    moves = [{"type": "act", "action": "sick A26 A36 A46"}, {"type": "undo"}]
    with table(address, "abilene", None) as socket:
        position, end = until(socket, "position"), time.perf_counter() + seconds
        while (began := time.perf_counter()) < end:
            about = {"seat": 0, "decision": position["decisions"][0]["id"]}
            socket.send(json.dumps(moves[position["version"] % 2] | about))
            position = until(socket, "position")
            until(socket, "stored")
            times.append(time.perf_counter() - began)
            time.sleep(0.05)
    return times


def summary(times: list[float]) -> str:
    if not times:
        return "–"
    return f"{1000 * median(times):.0f} / {1000 * max(times):.0f} ms (n={len(times)})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mode", default="abilene")
    parser.add_argument("--tables", type=int, nargs="+", default=[1, 0, 4, 12])
    parser.add_argument("--seconds", type=float, default=10, help="for each number of tables")
    args = parser.parse_args()
    print("The first row begins as soon as the server has started. Times are median / longest.\n")
    print("| Tables of hard bots | A bot's move | A move at another table |\n|---|---|---|")
    with server() as address, ThreadPoolExecutor(max(args.tables) + 1) as threads:
        for count in args.tables:
            bots = [
                threads.submit(bots_times, address, args.mode, args.seconds) for _ in range(count)
            ]
            people = peoples_times(address, args.seconds)
            thought = [each for watcher in bots for each in watcher.result()]
            print(f"| {count} | {summary(thought)} | {summary(people)} |", flush=True)


if __name__ == "__main__":
    main()
