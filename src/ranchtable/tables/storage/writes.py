"""The statements that start and change tables.

A write names the revision that it builds on, and fails if the table has moved on. That, and the
primary keys of entries and notes, keeps the writers of several processes apart.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Final, NamedTuple

from sqlalchemy import Connection, Table, bindparam, func, select

from ranchtable.tables.access import OF_A_SEAT, Ending, Grant
from ranchtable.tables.match import Entry, Progress
from ranchtable.tables.notes import KEPT_NOTES, Note
from ranchtable.tables.storage.errors import Conflict, KinConflict
from ranchtable.tables.storage.rows import (
    Row,
    StoredTable,
    entry_row,
    naive,
    progress_row,
    token_rows,
)
from ranchtable.tables.storage.schema import entries, notes, tables, tokens

_ADVANCE: Final = tables.update().filter_by(id=bindparam("table"), revision=bindparam("known"))
_APPEND: Final = entries.insert()
_LOCK: Final = tables.update().filter_by(id=bindparam("table")).values(revision=tables.c.revision)
# What a row takes in SQLite beside its text, with its share of the indexes.
ROW_BYTES: Final = 70


class Heir(NamedTuple):
    """A new table that this one's tokens open too, and where each of the seats went."""

    table: StoredTable
    seats: Mapping[int, int]


class Aside(NamedTuple):
    """All that a write can hold beside an entry. `void` has the tokens to end."""

    note: Note | None = None
    setup: str | None = None
    void: Sequence[Ending] = ()
    grants: Sequence[Grant] = ()
    heir: Heir | None = None


class KinWrite(NamedTuple):
    """It builds on the setup alone, if that is readable, so that moves do not get in its way.

    Its note is numbered when it lands.
    """

    table: str
    setup: str | None
    what: Aside


class Write(NamedTuple):
    """`version` is the journal's length afterwards, and so the number of an entry."""

    table: str
    revision: int
    version: int
    progress: Progress
    updated_at: datetime
    what: Entry | Aside
    kin: Sequence[KinWrite] = ()


def size_of(*added: Entry | Aside | StoredTable) -> int:
    """About how many bytes the database grows by."""
    size = 0
    for each in added:
        if isinstance(each, Entry):
            size += ROW_BYTES + len(each.action)
        elif isinstance(each, StoredTable):
            size += 20 * ROW_BYTES + len(each.setup.encode())  # With its first tokens.
        else:
            size += 4 * ROW_BYTES * len(each.grants) + (
                size_of(each.heir.table) if each.heir else 0
            )
            if each.note:
                size += 2 * ROW_BYTES + len((each.note["name"] + each.note["text"]).encode())
    return size


def create(
    db: Connection, table: StoredTable, journal: Sequence[Entry] = (), grants: Sequence[Grant] = ()
) -> None:
    assert table.progress is not None
    row: Row = {"id": table.id, "mode": table.mode, "setup": table.setup}
    db.execute(tables.insert(), row | progress_row(table.progress, table.updated_at))
    _insert(db, entries, [entry_row(table.id, n, e) for n, e in enumerate(journal, start=1)])
    _insert(db, tokens, token_rows(grants))


def apply(db: Connection, writes: Sequence[Write]) -> None:
    """Raises Conflict if any of them builds on an old revision."""
    kin = [each for write in writes for each in write.kin]
    # All processes lock rows in the order of their ids, so no two wait for each other.
    if kin:
        ids = sorted([*(write.table for write in writes), *(each.table for each in kin)])
        if len(set(ids)) < len(ids):  # Neither write has seen what the other does.
            raise KinConflict
        db.execute(_LOCK, [{"table": table_id} for table_id in ids])
    advances = [
        {"table": write.table, "known": write.revision, "revision": write.revision + 1}
        | progress_row(write.progress, write.updated_at)
        for write in sorted(writes, key=lambda write: write.table)
    ]
    if db.execute(_ADVANCE, advances).rowcount != len(writes):
        raise Conflict
    if rows := [entry_row(w.table, w.version, w.what) for w in writes if isinstance(w.what, Entry)]:
        db.execute(_APPEND, rows)
    for write in writes:
        if isinstance(write.what, Aside):
            _apply_aside(db, write.table, write.what)
    for each in kin:
        _apply_to_kin(db, each)


def _apply_to_kin(db: Connection, write: KinWrite) -> None:
    table_id, setup, aside = write
    advance = tables.update().filter_by(id=table_id).values(revision=tables.c.revision + 1)
    if not db.execute(advance if setup is None else advance.filter_by(setup=setup)).rowcount:
        raise KinConflict
    if aside.note is not None:
        last = db.scalar(select(func.max(notes.c.number)).filter_by(table_id=table_id))
        aside.note["number"] = (last or 0) + 1
    _apply_aside(db, table_id, aside)


def _apply_aside(db: Connection, table_id: str, aside: Aside) -> None:
    if aside.note is not None:
        _add_note(db, table_id, aside.note)
    if aside.setup is not None:
        db.execute(tables.update().filter_by(id=table_id), {"setup": aside.setup})
    for role, seat in aside.void:
        ended = tokens.delete().filter_by(table_id=table_id, role=role)
        db.execute(ended if seat is None else ended.filter_by(seat=seat))
    _insert(db, tokens, token_rows(aside.grants))
    if aside.heir is not None:
        heir, seats = aside.heir
        create(db, heir)
        moved = [
            row._asdict()
            | {"table_id": heir.id, "seat": seats[row.seat] if row.role in OF_A_SEAT else row.seat}
            for row in db.execute(select(tokens).filter_by(table_id=table_id))
        ]
        _insert(db, tokens, moved)


def _add_note(db: Connection, table_id: str, note: Note) -> None:
    kind, frequent = note["kind"], ("chat", "hint")
    of_a_kind = notes.c.kind == kind if kind in frequent else notes.c.kind.not_in(frequent)
    alike = (notes.c.table_id == table_id) & of_a_kind
    newest = select(notes.c.number).where(alike).order_by(notes.c.number.desc())
    last_to_go = newest.offset(KEPT_NOTES).limit(1).scalar_subquery()
    db.execute(notes.insert(), {**note, "table_id": table_id, "at": naive(note["at"])})
    db.execute(notes.delete().where(alike, notes.c.number <= last_to_go))


def _insert(db: Connection, table: Table, rows: Sequence[Row]) -> None:
    if rows:
        db.execute(table.insert(), rows)
