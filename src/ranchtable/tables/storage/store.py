"""All reading and writing of tables. Each method is one transaction, and each one blocks.

This is the seam to the database: it speaks plain SQLAlchemy Core, and relies on primary keys
alone to keep two writers apart. What is particular to SQLite is in `database.py`.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, String, Table, select, type_coerce
from sqlalchemy.exc import DBAPIError, IntegrityError

from ranchtable.tables.access import Grant, Role
from ranchtable.tables.match import Entry, Progress
from ranchtable.tables.notes import KEPT_NOTES, Note
from ranchtable.tables.storage.database import is_disk_full, open_database
from ranchtable.tables.storage.schema import entries, notes, tables, tokens


class StorageError(OSError):
    """The database could not be read or written, and is as it was."""


class DiskFull(StorageError):
    pass


class Conflict(Exception):
    """Somebody else has written this entry's or note's number, or has deleted the table."""


class StoredTable(NamedTuple):
    """`progress` is None if the row is damaged."""

    id: str
    mode: str
    setup: str
    progress: Progress | None
    updated_at: datetime


class Reseating(NamedTuple):
    """A change to who sits at a table. `void` has the tokens to end, by role and seat."""

    setup: str
    progress: Progress
    void: Sequence[tuple[Role, int]] = ()
    grants: Sequence[Grant] = ()


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = open_database(path)

    def close(self) -> None:
        self._engine.dispose()

    # Tables

    def create(
        self,
        table: StoredTable,
        journal: Sequence[Entry] = (),
        grants: Sequence[Grant] = (),
        heir_to: tuple[str, Mapping[int, int]] | None = None,
    ) -> None:
        """`heir_to` is a table whose tokens open this one too, and where each of its seats went."""
        assert table.progress is not None
        row = {"id": table.id, "mode": table.mode, "setup": table.setup}
        rows = [_entry_row(table.id, n, entry) for n, entry in enumerate(journal, start=1)]
        with self._transaction() as db:
            db.execute(tables.insert(), row | _stamped(table.progress))
            _insert(db, entries, rows)
            _insert(db, tokens, _token_rows(grants))
            if heir_to is not None:
                old_id, seats = heir_to
                old = db.execute(select(tokens).where(tokens.c.table_id == old_id))
                moved = [
                    r._asdict() | {"table_id": table.id, "seat": seats.get(r.seat)} for r in old
                ]
                _insert(db, tokens, moved)

    def tables(self, ids: Collection[str] | None) -> list[StoredTable]:
        """Those with these ids, or all, with the last played first."""
        # The time is read as it lies, so that a garbled one spoils its own row only.
        others = (column for column in tables.c if column is not tables.c.updated_at)
        query = select(*others, type_coerce(tables.c.updated_at, String))
        query = query.order_by(tables.c.updated_at.desc())
        with self._transaction() as db:
            rows = db.execute(query if ids is None else query.where(tables.c.id.in_(ids))).all()
        return [_stored_table(row) for row in rows]

    def interrupted(self) -> list[str]:
        """The tables at which a bot or a draw was due when they were last written."""
        with self._transaction() as db:
            return list(db.scalars(select(tables.c.id).where(tables.c.runs_by_itself)))

    def delete(self, table_id: str) -> None:
        with self._transaction() as db:
            db.execute(tables.delete().where(tables.c.id == table_id))

    # Journals

    def append(self, table_id: str, number: int, entry: Entry, progress: Progress) -> None:
        with self._transaction() as db:
            db.execute(entries.insert(), _entry_row(table_id, number, entry))
            db.execute(tables.update().where(tables.c.id == table_id), _stamped(progress))

    def journal(self, table_id: str) -> dict[int, Entry]:
        """By number, in order."""
        query = select(entries).where(entries.c.table_id == table_id).order_by(entries.c.number)
        with self._transaction() as db:
            return {row.number: Entry(row.kind, row.actor, row.action) for row in db.execute(query)}

    # Notes

    def add_note(self, table_id: str, note: Note, reseating: Reseating | None = None) -> None:
        """Seats change only together with the note that announces it."""
        kind, frequent = note["kind"], ("chat", "hint")
        of_a_kind = notes.c.kind == kind if kind in frequent else notes.c.kind.not_in(frequent)
        alike = (notes.c.table_id == table_id) & of_a_kind
        newest = select(notes.c.number).where(alike).order_by(notes.c.number.desc())
        last_to_go = newest.offset(KEPT_NOTES).limit(1).scalar_subquery()
        with self._transaction() as db:
            db.execute(notes.insert(), {**note, "table_id": table_id, "at": _naive(note["at"])})
            db.execute(notes.delete().where(alike, notes.c.number <= last_to_go))
            if reseating is not None:
                row = {"setup": reseating.setup, **_stamped(reseating.progress)}
                db.execute(tables.update().where(tables.c.id == table_id), row)
                _replace_tokens(db, table_id, reseating.void, reseating.grants)

    def notes(self, table_id: str) -> list[Note]:
        query = select(notes).where(notes.c.table_id == table_id).order_by(notes.c.number)
        with self._transaction() as db:
            return [
                Note(
                    number=row.number,
                    kind=row.kind,
                    seat=row.seat,
                    name=row.name,
                    text=row.text,
                    at=row.at.replace(tzinfo=UTC),
                )
                for row in db.execute(query)
            ]

    # Tokens

    def add_tokens(self, grants: Sequence[Grant], void: Sequence[tuple[Role, int]] = ()) -> None:
        with self._transaction() as db:
            _replace_tokens(db, grants[0].table, void, grants)

    def grants(self, given: Iterable[str]) -> list[Grant]:
        """What these tokens are good for. Unknown ones are left out."""
        by_hash = {_hashed(token): token for token in given}
        with self._transaction() as db:
            rows = db.execute(select(tokens).where(tokens.c.hash.in_(by_hash)))
            return [Grant(by_hash[row.hash], row.role, row.table_id, row.seat) for row in rows]

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise Conflict from None
        except DBAPIError as error:
            kind = DiskFull if is_disk_full(error) else StorageError
            raise kind(f"Cannot use the database {self.path}: {error.orig}.") from None


def _insert(db: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    if rows:
        db.execute(table.insert(), rows)


def _replace_tokens(
    db: Connection, table_id: str | None, void: Sequence[tuple[Role, int]], new: Sequence[Grant]
) -> None:
    for role, seat in void:
        db.execute(tokens.delete().filter_by(table_id=table_id, role=role, seat=seat))
    _insert(db, tokens, _token_rows(new))


def _entry_row(table_id: str, number: int, entry: Entry) -> dict[str, object]:
    return {"table_id": table_id, "number": number, **entry._asdict()}


def _stored_table(row: Any) -> StoredTable:
    try:
        waiting_for = tuple(int(seat) for seat in row.waiting_for.split())
        progress = Progress(int(row.turn), row.over, waiting_for, row.runs_by_itself)
        updated_at = datetime.fromisoformat(str(row.updated_at)).replace(tzinfo=UTC)
    except (ValueError, TypeError):
        progress, updated_at = None, datetime.fromtimestamp(0, UTC)
    return StoredTable(row.id, str(row.mode), row.setup, progress, updated_at)


def _stamped(progress: Progress) -> dict[str, object]:
    waiting_for = " ".join(map(str, progress.waiting_for))
    return {
        **progress._asdict(),
        "waiting_for": waiting_for,
        "updated_at": _naive(datetime.now(UTC)),
    }


def _naive(moment: datetime) -> datetime:
    return moment.replace(tzinfo=None)


def _hashed(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def _token_rows(grants: Sequence[Grant]) -> list[dict[str, object]]:
    return [
        {"hash": _hashed(token), "role": role, "table_id": table, "seat": seat}
        for token, role, table, seat in grants
    ]
