"""What is stored of a table, as values and as rows."""

from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias

from ranchtable.tables.access import Grant
from ranchtable.tables.match import Entry, Progress
from ranchtable.tables.notes import Note

Row: TypeAlias = dict[str, object]


class StoredTable(NamedTuple):
    """`progress` is None if the row is damaged. `revision` counts all writes to the table."""

    id: str
    mode: str
    setup: str
    progress: Progress | None
    updated_at: datetime
    revision: int = 0


def read_table(row: Any) -> StoredTable:
    try:
        waiting_for = tuple(int(seat) for seat in row.waiting_for.split())
        progress = Progress(int(row.turn), row.over, waiting_for, row.runs_by_itself)
        updated_at = datetime.fromisoformat(str(row.updated_at)).replace(tzinfo=UTC)
        revision = int(row.revision)
    except (ValueError, TypeError):
        progress, updated_at, revision = None, datetime.fromtimestamp(0, UTC), 0
    return StoredTable(row.id, str(row.mode), row.setup, progress, updated_at, revision)


def progress_row(progress: Progress, updated_at: datetime) -> Row:
    return {
        "turn": progress.turn,
        "over": progress.over,
        "waiting_for": " ".join(map(str, progress.waiting_for)),
        "runs_by_itself": progress.runs_by_itself,
        "updated_at": naive(updated_at),
    }


def entry_row(table_id: str, number: int, entry: Entry) -> Row:
    return {"table_id": table_id, "number": number, **entry._asdict()}


def read_note(row: Any) -> Note:
    at = row.at.replace(tzinfo=UTC)
    return Note(
        number=row.number, kind=row.kind, seat=row.seat, name=row.name, text=row.text, at=at
    )


def token_rows(grants: Sequence[Grant]) -> list[Row]:
    return [
        {"hash": hashed(token), "role": role, "table_id": table, "seat": seat, "by_owner": by_owner}
        for token, role, table, seat, by_owner in grants
    ]


def hashed(token: str) -> str:
    """Tokens are long and random, so a plain hash is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()


def naive(moment: datetime) -> datetime:
    """Times are stored in UTC, without saying so."""
    return moment.replace(tzinfo=None)
