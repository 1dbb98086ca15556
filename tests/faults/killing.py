"""The fault run: people and bots play every mode while servers are killed again and again.

Each player notes what it sent, what was acknowledged and what it was shown. Afterwards all of
that is held against the journals. `make faults` runs it on SQLite, and with two processes
on PostgreSQL, which also crashes once.
"""

import asyncio
import json
import multiprocessing
import os
import socket
import sys
from collections import Counter
from contextlib import ExitStack, closing, redirect_stdout, suppress
from io import StringIO
from itertools import count, cycle
from math import inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from ranchtable import CHANCE, cli
from ranchtable.core.registry import MODES
from ranchtable.tables.advice.pool import Pool
from ranchtable.tables.match.match import Match
from ranchtable.tables.storage.store import Store
from tests.browser.abilene import head_for_town
from tests.support.postgresql import as_typed
from tests.support.serving import Site
from tests.support.waiting import eventually

LIFTED = ("messages_per_second", "tables_per_hour", "stored_mb_per_day", "work_percent")
FLAGS = [f"--limit={name}=100000" for name in LIFTED]
PLAYERS = [None, None, "heuristic"]
SHORT = {"herds_to_end": 3}
PATIENCE_SECONDS = 120
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.faults.killing", "ranchtable.cli.serve", "psycopg"])


class Player:
    """One seat's device. After a kill it sends its last two answers again."""

    def __init__(self, run, access, seat):
        self.run, self.table, self.seat = run, access["table"], seat
        self.token = access["seat_tokens"][str(seat)]
        self.sent = {}  # By decision id.
        self.acknowledged = {}  # The version that was shown when each answer was acknowledged.
        self.shown = {}  # A hash of the view at each version.
        self.position = {"version": 0}

    async def play(self):
        server = self.run.servers[self.seat % len(self.run.servers)]
        url = f"{server.site.url.replace('http', 'ws')}/api/v1/tables/{self.table}/socket"
        while True:
            await server.is_up.wait()
            with suppress(OSError, WebSocketException):
                async with connect(url, proxy=None, open_timeout=PATIENCE_SECONDS) as self.socket:
                    return await self._play_while_connected()
            await asyncio.sleep(0.05)

    async def _play_while_connected(self):
        await self.socket.send(json.dumps({"type": "hello", "tokens": [self.token]}))
        await self._until("position")
        for decision in list(self.sent)[-2:]:
            is_in_doubt = decision not in self.acknowledged
            was_stored = await self._send(decision)
            if is_in_doubt:
                self.run.counts["resent and stored" if was_stored else "resent and stale"] += 1
        while not self.position["view"]["over"]:
            (decision,) = self.position["decisions"]
            if decision["task"] is None:
                await self._until("position")
            else:
                self.sent[decision["id"]] = self._choose(decision)
                await self._send(decision["id"])

    def _choose(self, decision):
        if decision["can_undo"] and self.run.rng.random() < 0.1:
            return {"type": "undo"}
        if decision["task"] != "act":
            return {"type": decision["task"]}
        actions = [move["action"] for move in decision["moves"]]
        self.run.rng.shuffle(actions)
        return {"type": "act", "action": head_for_town(actions)}

    async def _send(self, decision):
        answer = {**self.sent[decision], "seat": self.seat, "decision": decision}
        await self.socket.send(json.dumps(answer))
        reply = await self._until("stored", "refused")
        if reply["type"] == "refused":
            assert reply["reason"]["key"] == "refused-stale", reply
            return False
        assert decision not in self.acknowledged, "an answer was taken twice"
        self.acknowledged[decision] = self.position["version"]
        self.run.is_playing.set()
        return True

    async def _until(self, *types):
        while True:
            message = json.loads(await asyncio.wait_for(self.socket.recv(), PATIENCE_SECONDS))
            if message["type"] == "position":
                assert message["version"] >= self.position["version"], "the game went backwards"
                self.position = message
                seen = fingerprint(message["view"])
                assert self.shown.setdefault(message["version"], seen) == seen, "the past changed"
            if message.get("reason", {}).get("key") == "refused-no-database":
                self.run.counts["refusals without a database"] += 1
                raise ConnectionError  # The last answer is in doubt, as after a kill.
            if message["type"] in types:
                return message


def fingerprint(view):
    return hash(json.dumps(view, sort_keys=True))


def serve(db, port, home):
    """`ranchtable serve`. No bot here searches, so it need not start a worker process."""
    os.environ.update(HOME=home, XDG_DATA_HOME=home)  # For PostgreSQL's owner link.
    sys.argv[1:] = ["serve", "--db", db, "--port", str(port), "--no-browser", *FLAGS]
    with patch.object(Pool, "warm"), redirect_stdout(StringIO()):
        cli.main()


class Server:
    """A process that comes back on its port. It is forked, which saves a second of imports."""

    def __init__(self, db, home):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.site, self.is_up = Site(f"http://127.0.0.1:{port}", None), asyncio.Event()
        self._arguments = str(db) if isinstance(db, Path) else as_typed(db), port, home
        self._process = None

    async def restart(self):
        self.kill()
        self._process = FORKS.Process(target=serve, args=self._arguments)
        await asyncio.to_thread(self._process.start)
        await asyncio.to_thread(eventually, self._answers)
        self.is_up.set()

    def kill(self):
        self.is_up.clear()
        if self._process:
            self._process.kill()
            self._process.join()

    def _answers(self):
        assert self._process.is_alive(), "the server did not start"
        with suppress(httpx.TransportError):
            return self.site.call("GET", "/server").is_success


class Run:
    """On `postgresql` there are two servers, and a table's two people sit at different ones."""

    def __init__(self, db, kills, modes, at_once, postgresql=None):
        self.db, self.kills, self.at_once, self.postgresql = db, kills, at_once, postgresql
        self.modes = cycle(modes)
        self.rng = Random(1)
        self.counts = Counter()
        self.tables = {}
        self.is_playing = asyncio.Event()

    async def play(self):
        with ExitStack() as stack:
            home = stack.enter_context(TemporaryDirectory())
            self.servers = [Server(self.db, home) for _ in range(2 if self.postgresql else 1)]
            for server in self.servers:
                stack.callback(server.kill)
                await server.restart()
            async with asyncio.TaskGroup() as tasks:
                for _ in range(self.at_once):
                    tasks.create_task(self._host_games())
                for kill in range(self.kills):
                    if self.postgresql and kill == self.kills // 2:
                        await self._crash_the_database()
                    await self._let_them_play()
                    self.counts["kills"] += 1
                    await self.servers[kill % len(self.servers)].restart()

    async def _let_them_play(self):
        self.is_playing.clear()
        await asyncio.wait_for(self.is_playing.wait(), PATIENCE_SECONDS)
        await asyncio.sleep(self.rng.uniform(0, 0.2))

    async def _crash_the_database(self):
        await self._let_them_play()
        await asyncio.to_thread(self.postgresql.crash)
        await asyncio.sleep(1)
        await asyncio.to_thread(self.postgresql.start)
        self.counts["database restarts"] += 1

    async def _host_games(self):
        for games in count():
            if games and self.counts["kills"] == self.kills:
                return
            access = await self._new_table(next(self.modes))
            players = [Player(self, access, int(seat)) for seat in access["seat_tokens"]]
            self.tables[access["table"]] = players
            await asyncio.gather(*(player.play() for player in players))

    async def _new_table(self, mode):
        offered = [option.name for option in MODES[mode].offered_options]
        options = {name: value for name, value in SHORT.items() if name in offered}
        while True:
            await (server := self.rng.choice(self.servers)).is_up.wait()
            try:
                return await asyncio.to_thread(server.site.new_table, mode, PLAYERS, **options)
            except httpx.HTTPStatusError as error:
                if error.response.json()["reason"]["key"] != "refused-no-database":
                    raise
            except httpx.TransportError:
                pass
            await asyncio.sleep(0.05)

    def check(self):
        with closing(Store(self.db)) as store:
            for stored in store.tables(self.tables):
                setup = stored.read_setup()
                match = Match(setup.load_game(), setup.people)
                self._check_table(match, store.journal(stored.id), self.tables[stored.id])
                self.counts["finished games"] += 1
        assert self.counts["finished games"] == len(self.tables), "a table is gone"

    def _check_table(self, match, journal, players):
        landed = {}
        for version, entry in journal.items():
            seat, answer = answer_behind(match, entry)
            if seat is not None:
                decision = match.decision_ids[seat]
                assert players[seat].sent.get(decision) == answer, "nobody sent this, or not twice"
                landed[seat, decision] = version
            match = match.after([entry])
            assert match.version == version, "the journal has a gap"
            for player in players:
                if version in player.shown:
                    view = match.state.view(player.seat)
                    assert player.shown[version] == fingerprint(view), "what was shown is lost"
        for player in players:
            assert max(player.shown) == match.version, "the end that was shown is lost"
            for decision, version in player.acknowledged.items():
                assert landed.get((player.seat, decision), inf) <= version, "an answer is lost"
            self.counts["acknowledged answers"] += len(player.acknowledged)
        assert match.state.is_over(), "a game did not finish"
        self.counts["journal entries"] += len(journal)


def answer_behind(match, entry):
    """The seat and the message that must have caused the entry, if a person did."""
    if entry.kind in ("undo", "end_turn"):
        return entry.actor, {"type": entry.kind}
    if entry.kind == "hand_on":
        return None, {}
    if entry.actor == CHANCE:
        return next(iter(match.tasks()), None), {"type": "roll"}
    is_a_persons = entry.kind == "action" and entry.actor in match.people
    return entry.actor if is_a_persons else None, {"type": "act", "action": entry.action}
