"""The default database: one file, for one process."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError

from ranchtable.core.errors import InputError
from ranchtable.tables.errors import DiskFull, StorageError
from ranchtable.tables.storage.database import Database, cause_of, migrate


class SQLite(Database):
    def __init__(self, path: Path, read_only: bool = False) -> None:
        query = {"uri": "true", "mode": "ro"} if read_only else {}
        file = path.absolute().as_uri() if read_only else str(path.absolute())
        super().__init__(str(path), create_engine(URL.create("sqlite", database=file, query=query)))
        self.path = path
        self._writer = threading.Lock()
        event.listen(self.engine, "connect", _prepare)
        event.listen(self.engine, "begin", _begin)

    def set_up(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():  # It will hold chat, and the secrets of running games.
                self.path.touch(0o600)
            with self.engine.begin() as connection:
                migrate(connection)
            # This stays set in the file, so it waits until the file is known to be ours.
            with self.engine.connect() as connection:
                connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
        except (OSError, sqlite3.Error, DBAPIError, InputError) as error:
            self.close()
            raise unusable(self.path, error) from None

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        # SQLite has a second writer sleep and try again, which on a busy server can starve it.
        with self._writer, super().writing() as connection:
            yield connection

    def stamp(self, moment: datetime) -> str:
        return moment.replace(tzinfo=None).isoformat(" ", "microseconds")

    def _kind_of(self, error: DBAPIError) -> type[StorageError]:
        is_full = getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        return DiskFull if is_full else StorageError


def unusable(path: Path, error: Exception) -> InputError:
    return InputError(
        f"Cannot use the database {path}: {cause_of(error)}. Choose another file with --db."
    )


def log_files(path: Path) -> list[Path]:
    """What SQLite may keep beside a database."""
    return [Path(f"{path}-{ending}") for ending in ("wal", "shm", "journal")]


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # The driver would leave reads and schema changes outside a transaction, so we begin them.
    connection.isolation_level = None
    connection.text_factory = lambda raw: raw.decode(errors="replace")  # For a damaged row.
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # On macOS a plain sync ends in the drive's cache.
    connection.execute("PRAGMA foreign_keys=ON")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")
