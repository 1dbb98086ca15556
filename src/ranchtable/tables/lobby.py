"""All tables of a server: finding and deleting them, and which of them are in memory."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from random import SystemRandom
from time import monotonic
from typing import Final

from pydantic import BaseModel

from ranchtable.core.state import State
from ranchtable.tables.access import Access, Grant, is_host
from ranchtable.tables.exporting import DAMAGE, enter_all, salvage_file
from ranchtable.tables.guiding import new_match
from ranchtable.tables.listing import TableInfo, read_setup, table_info
from ranchtable.tables.match import ChanceSource, Refused
from ranchtable.tables.reviews import Reviews
from ranchtable.tables.storage.store import StorageError, Store, StoredTable
from ranchtable.tables.table import Table
from ranchtable.tables.thinking import Thinking
from ranchtable.text.message import Message

IDLE_SECONDS: Final = 300

logger = logging.getLogger(__name__)
_SYSTEM_RANDOM = SystemRandom()


def fair_chance(state: State) -> int:
    return state.sample_chance(_SYSTEM_RANDOM)


class TableList(BaseModel):
    """`access` sorts the tokens that were shown by the tables that they still open."""

    owner: bool
    tables: list[TableInfo]
    access: list[Access]


class Lobby:
    def __init__(
        self,
        store: Store,
        thinking: Thinking,
        chance: ChanceSource = fair_chance,
        idle_seconds: float = IDLE_SECONDS,
    ) -> None:
        self.store = store
        self.reviews = Reviews(thinking)
        self._thinking = thinking
        self._chance = chance
        self._idle_seconds = idle_seconds
        self._tables: dict[str, Table] = {}
        self._damaged: set[str] = set()
        self._opening = asyncio.Lock()

    def new_owner_token(self) -> str:
        """Only hashes are stored, so each start prints a new token. Earlier ones stay good."""
        grant = Grant.new("owner")
        self.store.add_tokens([grant])
        return grant.token

    def find(self, tokens: Sequence[str]) -> TableList:
        """The tables that these tokens open, latest first. The owner's opens all."""
        by_table: dict[str | None, list[Grant]] = {}
        for grant in self.store.grants(tokens):
            by_table.setdefault(grant.table, []).append(grant)
        is_owner, ids = None in by_table, [table for table in by_table if table]
        return TableList(
            owner=is_owner,
            tables=[self._info(row) for row in self.store.tables(None if is_owner else ids)],
            access=[Access.to(table, by_table[table]) for table in ids],
        )

    async def open(self, table_id: str) -> Table:
        table = self._tables.get(table_id)
        if table is None or table.is_closed:
            async with self._opening:
                table = self._tables.get(table_id)
                if table is None or table.is_closed:
                    table = self._tables[table_id] = await asyncio.to_thread(self._load, table_id)
        table.last_used = monotonic()
        return table

    async def delete(self, table_id: str, token: str) -> None:
        await asyncio.to_thread(self._as_host, table_id, token)
        async with self._opening:
            await asyncio.to_thread(self.store.delete, table_id)
            self._damaged.discard(table_id)
            self.reviews.forget(table_id)
            if table := self._tables.pop(table_id, None):
                table.close()

    def salvage(self, table_id: str, token: str) -> str:
        """All that is stored of a damaged table. Of a sound one, that would give away secrets."""
        stored = self._as_host(table_id, token)
        try:
            self._load(table_id)
        except Refused:
            return salvage_file(stored, self.store.journal(table_id))
        raise Refused(Message("refused-not-damaged"))

    async def keep_house(self) -> None:
        """Resumes what a stop interrupted, then puts idle tables away until it is cancelled."""
        try:
            for table_id in await asyncio.to_thread(self.store.interrupted):
                with suppress(Refused):
                    (await self.open(table_id)).play_on()
        except StorageError as error:  # Each table also resumes when a device joins it.
            logger.error("%s", error)
        while True:
            await asyncio.sleep(self._idle_seconds / 5)
            for table in list(self._tables.values()):
                if table.is_idle(self._idle_seconds):
                    self._tables.pop(table.id).close()

    def _load(self, table_id: str) -> Table:
        stored = self._stored(table_id)
        try:
            setup = read_setup(stored)
            if setup is None or stored.progress is None:
                raise ValueError("its row cannot be read")
            match = new_match(setup)
            enter_all(match, self.store.journal(table_id))
            return Table(
                table_id, setup, match, stored.updated_at, self.store, self._chance, self._thinking
            )
        except DAMAGE as error:
            logger.error("A stored game of %r cannot be opened: %r", stored.mode, error)
            self._damaged.add(table_id)
            raise Refused(Message("refused-damaged")) from None

    def _stored(self, table_id: str) -> StoredTable:
        for stored in self.store.tables({table_id}):
            return stored
        raise Refused(Message("refused-no-table"))

    def _info(self, stored: StoredTable) -> TableInfo:
        info = table_info(stored.id, read_setup(stored), stored.progress, stored.updated_at)
        info.damaged |= stored.id in self._damaged
        return info

    def _as_host(self, table_id: str, token: str) -> StoredTable:
        stored = self._stored(table_id)
        if not is_host(table_id, self.store.grants([token])):
            raise Refused(Message("refused-not-host"))
        return stored
