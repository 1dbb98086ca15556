"""A match with one writer: each entry is stored, then applied, then shown."""

import asyncio
import logging
from collections.abc import Callable
from typing import Final, Protocol

from ranchtable.bots.catalogue import BUILT_IN
from ranchtable.tables.match import ChanceSource, Entry, Match, Refused
from ranchtable.tables.screen import Position, Screen
from ranchtable.tables.setup import Setup
from ranchtable.tables.storage.store import Conflict, Progress, StorageError, Store
from ranchtable.text.message import Message

RETRY_SECONDS: Final = 2
logger = logging.getLogger(__name__)


class Watcher(Protocol):
    """The far end of a screen. None of these may block."""

    def show(self, position: Position) -> None: ...

    def warn(self, reason: Message) -> None: ...

    def drop(self) -> None:
        """This table is gone from memory. Connecting again finds out what became of it."""


class Table:
    def __init__(
        self, table_id: str, setup: Setup, journal: list[Entry], store: Store, chance: ChanceSource
    ) -> None:
        self.id = table_id
        self.setup = setup
        self.match = Match(setup.load_game(), setup.people)
        for entry in journal:
            self.match.enter(entry)
        self.chance = chance
        self.is_closed = False
        self._store = store
        self._bots = {
            number: BUILT_IN[seat.bot](None)
            for number, seat in enumerate(setup.seats)
            if seat.bot is not None
        }
        self._screens: dict[Watcher, Screen] = {}
        self._writer = asyncio.Lock()
        self._autoplay: asyncio.Task[None] | None = None

    def join(self, watcher: Watcher, seats: frozenset[int]) -> Screen:
        screen = self._screens[watcher] = Screen(self.match, seats)
        watcher.show(screen.whole())
        self._play_on()
        return screen

    def leave(self, watcher: Watcher) -> None:
        self._screens.pop(watcher, None)

    def close(self) -> None:
        self.is_closed = True
        for watcher in list(self._screens):
            watcher.drop()
        self._screens.clear()

    async def answer(self, seat: int, decision: int, make_entry: Callable[[Match], Entry]) -> None:
        """Land a person's answer to the decision that it names, or raise and change nothing."""
        async with self._writer:
            if decision != self.match.decision_ids[seat]:
                raise Refused(Message("refused-stale"))
            await self._commit(make_entry(self.match))
        self._play_on()

    async def _commit(self, entry: Entry) -> None:
        match = self.match
        progress = Progress(match.state.turn, over=False)
        if entry.action:  # Tried on a copy, so that a journal never holds what cannot be replayed.
            after = match.state.copy()
            after.apply(entry.actor, after.game.parse_action(entry.action))
            progress = Progress(after.turn, after.is_over())
        try:
            await asyncio.to_thread(self._store.append, self.id, match.version + 1, entry, progress)
        except Conflict:
            self.close()
            raise Refused(Message("refused-stale")) from None
        match.enter(entry)
        for watcher, screen in list(self._screens.items()):
            watcher.show(screen.update())

    def _play_on(self) -> None:
        if self._autoplay is None or self._autoplay.done():
            self._autoplay = asyncio.create_task(self._play_automatically())

    async def _play_automatically(self) -> None:
        """Bots, draws and forced moves go at full speed. Each screen shows them at its own pace."""
        while not self.is_closed:
            try:
                async with self._writer:
                    entry = self.match.automatic(self.chance, self._bots)
                    if entry is None:
                        return
                    await self._commit(entry)
            except Refused:
                return
            except StorageError as error:
                logger.error("%s", error)
                self._warn(Message("refused-not-stored"))
                if not self._screens:
                    return
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("A bot or a draw failed in a game of %s", self.setup.mode)
                self._warn(Message("refused-broken"))
                return

    def _warn(self, reason: Message) -> None:
        for watcher in list(self._screens):
            watcher.warn(reason)
