"""All tables of a server: starting, finding, opening and deleting them, and who may do that."""

import asyncio
import logging
import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime
from random import SystemRandom
from typing import Any

from pydantic import BaseModel, ValidationError

from ranchtable.bots.catalogue import BUILT_IN
from ranchtable.core.errors import InputError, unknown
from ranchtable.core.options import OptionValue
from ranchtable.core.registry import find_mode
from ranchtable.core.state import State
from ranchtable.tables.match import ChanceSource, Refused
from ranchtable.tables.setup import Seat, Setup
from ranchtable.tables.storage.store import Grant, Store, StoredTable
from ranchtable.tables.table import Table
from ranchtable.text.message import Message

logger = logging.getLogger(__name__)
_SYSTEM_RANDOM = SystemRandom()


def fair_chance(state: State) -> int:
    return state.sample_chance(_SYSTEM_RANDOM)


class Access(BaseModel):
    """The tokens for a table: the host's, and one for each person's seat."""

    table: str
    host_token: str
    seat_tokens: dict[int, str]


class TableInfo(BaseModel):
    """What anybody at a table may know about it. A damaged one may have no seats or options."""

    id: str
    mode: str
    options: dict[str, OptionValue]
    seats: list[Seat]
    turn: int
    over: bool
    damaged: bool
    updated_at: datetime


class Lobby:
    def __init__(self, store: Store, chance: ChanceSource = fair_chance) -> None:
        self._store = store
        self._chance = chance
        self._tables: dict[str, Table] = {}
        self._damaged: set[str] = set()
        self._opening = asyncio.Lock()

    def new_owner_token(self) -> str:
        """Only hashes are stored, so each start prints a new token. Earlier ones stay good."""
        token = secrets.token_urlsafe(24)
        self._store.add_tokens({token: Grant("owner")})
        return token

    def create(
        self,
        mode: str,
        options: Mapping[str, object],
        pack: dict[str, Any] | None,
        seats: Sequence[Seat],
        shuffle: bool,
    ) -> Access:
        game = find_mode(mode)(len(seats), options, pack)
        for seat in seats:
            if seat.bot is not None and seat.bot not in BUILT_IN:
                raise unknown("bot", seat.bot, BUILT_IN)
        if len({seat.colour for seat in seats}) < len(seats):
            raise InputError("Each seat needs a colour of its own.")
        return self._start(
            Setup(
                mode=mode,
                rules=game.rules_version,
                options=game.options,
                pack=game.pack_data(),
                seats=list(seats),
                shuffled=shuffle,
            )
        )

    def rematch(self, table_id: str, token: str) -> Access:
        self._check_host(table_id, token)
        return self._start(self._setup(table_id))

    def reissue(self, table_id: str, token: str) -> Access:
        """New tokens for the owner, whose browser does not have them, as on another port."""
        if Grant("owner") not in self._store.grants([token]):
            raise Refused(Message("refused-not-owner"))
        access, grants = _issue(table_id, self._setup(table_id))
        self._store.add_tokens(grants)
        return access

    def find(self, tokens: Sequence[str]) -> tuple[bool, list[TableInfo]]:
        """Whether one of the tokens is the owner's, and the tables that they open, latest first."""
        grants = self._store.grants(tokens)
        is_owner = Grant("owner") in grants
        ids = None if is_owner else {grant.table for grant in grants if grant.table}
        return is_owner, [self._info(stored) for stored in self._store.tables(ids)]

    def info(self, table_id: str) -> TableInfo:
        return self._info(self._stored(table_id))

    def seats_of(self, table_id: str, tokens: Sequence[str]) -> frozenset[int]:
        grants = [self._store.grants([token]) for token in set(tokens)]
        if not all(found and found[0].table == table_id for found in grants):
            raise Refused(Message("refused-bad-token"))
        return frozenset(grant.seat for (grant,) in grants if grant.seat is not None)

    async def open(self, table_id: str) -> Table:
        async with self._opening:
            table = self._tables.get(table_id)
            if table is None or table.is_closed:
                table = self._tables[table_id] = await asyncio.to_thread(self._load, table_id)
            return table

    async def delete(self, table_id: str, token: str) -> None:
        await asyncio.to_thread(self._check_host, table_id, token)
        async with self._opening:
            await asyncio.to_thread(self._store.delete, table_id)
            if table := self._tables.pop(table_id, None):
                table.close()

    def _start(self, setup: Setup) -> Access:
        if setup.shuffled:  # G1
            _SYSTEM_RANDOM.shuffle(setup.seats)
        access, grants = _issue(secrets.token_urlsafe(12), setup)
        self._store.create(access.table, setup.mode, setup.model_dump_json(), grants)
        return access

    def _load(self, table_id: str) -> Table:
        setup, journal = self._setup(table_id), self._store.journal(table_id)
        try:
            return Table(table_id, setup, journal, self._store, self._chance)
        except (ValueError, LookupError) as error:
            logger.error("A stored game of %s cannot be replayed: %s", setup.mode, error)
            self._damaged.add(table_id)
            raise Refused(Message("refused-damaged")) from None

    def _stored(self, table_id: str) -> StoredTable:
        for stored in self._store.tables({table_id}):
            return stored
        raise Refused(Message("refused-no-table"))

    def _setup(self, table_id: str) -> Setup:
        setup = _read_setup(self._stored(table_id))
        if setup is None:
            raise Refused(Message("refused-damaged"))
        return setup

    def _info(self, stored: StoredTable) -> TableInfo:
        setup = _read_setup(stored)
        return TableInfo(
            id=stored.id,
            mode=stored.mode,
            options=setup.options if setup else {},
            seats=setup.seats if setup else [],
            turn=stored.progress.turn,
            over=stored.progress.over,
            damaged=setup is None or stored.id in self._damaged,
            updated_at=stored.updated_at,
        )

    def _check_host(self, table_id: str, token: str) -> None:
        self._stored(table_id)
        if not {Grant("owner"), Grant("host", table_id)} & set(self._store.grants([token])):
            raise Refused(Message("refused-not-host"))


def _read_setup(stored: StoredTable) -> Setup | None:
    try:
        return Setup.model_validate_json(stored.setup)
    except ValidationError:
        return None


def _issue(table_id: str, setup: Setup) -> tuple[Access, dict[str, Grant]]:
    access = Access(
        table=table_id,
        host_token=secrets.token_urlsafe(24),
        seat_tokens={seat: secrets.token_urlsafe(24) for seat in sorted(setup.people)},
    )
    grants = {token: Grant("seat", table_id, seat) for seat, token in access.seat_tokens.items()}
    return access, {access.host_token: Grant("host", table_id), **grants}
