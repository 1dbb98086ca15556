"""All reading and writing of tables. Each method is one transaction, and each one blocks."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select
from sqlalchemy.exc import DBAPIError, IntegrityError

from ranchtable.tables.match import Entry
from ranchtable.tables.storage.database import open_database
from ranchtable.tables.storage.schema import entries, tables, tokens


class StorageError(OSError):
    """The database could not be read or written, and is as it was."""


class Conflict(Exception):
    """Somebody else has written this entry's number, or has deleted the table."""


class Grant(NamedTuple):
    """What a token is good for."""

    role: Literal["owner", "host", "seat"]
    table: str | None = None
    seat: int | None = None


class Progress(NamedTuple):
    turn: int
    over: bool


class StoredTable(NamedTuple):
    id: str
    mode: str
    setup: str
    progress: Progress
    updated_at: datetime


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = open_database(path)

    def close(self) -> None:
        self._engine.dispose()

    def create(self, table_id: str, mode: str, setup: str, grants: Mapping[str, Grant]) -> None:
        row = {"id": table_id, "mode": mode, "setup": setup, **_stamped(Progress(0, over=False))}
        with self._transaction() as db:
            db.execute(tables.insert(), row)
            db.execute(tokens.insert(), _token_rows(grants))

    def append(self, table_id: str, number: int, entry: Entry, progress: Progress) -> None:
        row = {"table_id": table_id, "number": number, **entry._asdict()}
        with self._transaction() as db:
            try:
                db.execute(entries.insert(), row)
            except IntegrityError:
                raise Conflict from None
            db.execute(tables.update().where(tables.c.id == table_id), _stamped(progress))

    def journal(self, table_id: str) -> list[Entry]:
        query = select(entries).where(entries.c.table_id == table_id).order_by(entries.c.number)
        with self._transaction() as db:
            return [Entry(row.kind, row.actor, row.action) for row in db.execute(query)]

    def tables(self, ids: Collection[str] | None) -> list[StoredTable]:
        """Those with these ids, or all, with the last played first."""
        query = select(tables).order_by(tables.c.updated_at.desc())
        with self._transaction() as db:
            rows = db.execute(query if ids is None else query.where(tables.c.id.in_(ids))).all()
        return [
            StoredTable(
                r.id, r.mode, r.setup, Progress(r.turn, r.over), r.updated_at.replace(tzinfo=UTC)
            )
            for r in rows
        ]

    def delete(self, table_id: str) -> None:
        with self._transaction() as db:
            db.execute(tables.delete().where(tables.c.id == table_id))

    def add_tokens(self, grants: Mapping[str, Grant]) -> None:
        with self._transaction() as db:
            db.execute(tokens.insert(), _token_rows(grants))

    def grants(self, given: Sequence[str]) -> list[Grant]:
        """What these tokens are good for. Unknown ones are left out."""
        query = select(tokens).where(tokens.c.hash.in_([_hashed(token) for token in given]))
        with self._transaction() as db:
            return [Grant(row.role, row.table_id, row.seat) for row in db.execute(query)]

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except DBAPIError as error:
            raise StorageError(f"Cannot use the database {self.path}: {error.orig}.") from None


def _stamped(progress: Progress) -> dict[str, object]:
    return {**progress._asdict(), "updated_at": datetime.now(UTC).replace(tzinfo=None)}


def _hashed(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def _token_rows(grants: Mapping[str, Grant]) -> list[dict[str, object]]:
    return [
        {"hash": _hashed(token), "role": role, "table_id": table, "seat": seat}
        for token, (role, table, seat) in grants.items()
    ]
