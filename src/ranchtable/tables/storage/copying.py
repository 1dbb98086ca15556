"""A whole, consistent copy of a database. A server may be running on it meanwhile."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Final

from sqlalchemy import URL, select

from ranchtable.core.errors import InputError
from ranchtable.tables.storage.database import cause_of
from ranchtable.tables.storage.errors import Conflict, StorageError
from ranchtable.tables.storage.location import open_database
from ranchtable.tables.storage.schema import metadata, tables

ROWS_AT_ONCE: Final = 5000


def back_up(source: Path | URL, target: Path | URL) -> str:
    """The target is a new file, or a database of PostgreSQL without games. Returns its name."""
    if isinstance(source, Path) and not source.is_file():
        raise InputError(f"There is no database at {source}. Name yours with --db.")
    if isinstance(target, URL):
        return _copy_rows(source, target)
    if target.exists():
        raise InputError(f"{target} exists already. Choose a new name for the backup.")
    # Only a finished copy gets the name, so a full disk leaves nothing that looks like a backup.
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with closing(sqlite3.connect(draft)) as copy:
            if isinstance(source, Path):
                with closing(sqlite3.connect(source)) as original:
                    original.backup(copy)
        if isinstance(source, URL):
            _copy_rows(source, draft)
        draft.replace(target)
    except sqlite3.Error as error:
        raise InputError(f"Cannot copy the database to {target}: {error}.") from None
    finally:
        draft.unlink(missing_ok=True)
    return str(target)


def _copy_rows(source: Path | URL, target: Path | URL) -> str:
    with closing(open_database(source)) as original, closing(open_database(target)) as copy:
        try:
            with original.reading() as old, copy.writing() as new:
                if new.scalar(select(tables.c.id).limit(1)) is not None:
                    raise InputError(f"{copy.name} holds games already. Choose an empty database.")
                for table in metadata.sorted_tables:
                    query = select(table).execution_options(yield_per=ROWS_AT_ONCE)
                    for rows in old.execute(query).partitions():
                        new.execute(table.insert(), [row._asdict() for row in rows])
        except InputError:
            raise
        except (StorageError, Conflict, ValueError, TypeError) as error:
            raise InputError(
                f"Nothing was copied: {cause_of(error)}."
                " If the start page lists a game as damaged, delete that first."
            ) from None
    return copy.name
