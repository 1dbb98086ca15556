"""All that is particular to SQLite: opening the file, migrating it, and copying it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from ranchtable.core.errors import InputError


def default_path() -> Path:
    return user_data_path("ranchtable", appauthor=False) / "ranchtable.db"


def database_path(location: str | None) -> Path:
    """The file meant by a path or an `sqlite:///` URL, or the default one."""
    if location is None:
        return default_path()
    if "://" not in location:
        return Path(location).expanduser()
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError("The database must be a file: give a path or an sqlite:/// URL.")
    return Path(str(url.database))


def open_database(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path.absolute())))
    event.listen(engine, "connect", _prepare)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with engine.begin() as connection:
            _migrate(connection)
        # This stays set in the file, so it waits until the file is known to be ours.
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
    except (OSError, sqlite3.Error, DBAPIError, InputError) as error:
        engine.dispose()
        cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
        raise InputError(
            f"Cannot use the database {path}: {cause}. Choose another file with --db."
        ) from None
    return engine


def back_up(path: Path, target: Path) -> None:
    """Write a whole, consistent copy as one file. A server may be running meanwhile."""
    if not path.is_file():
        raise InputError(f"There is no database at {path}. Name yours with --db.")
    if target.exists():
        raise InputError(f"{target} exists already. Choose a new name for the backup.")
    # Only a finished copy gets the name, so a full disk leaves nothing that looks like a backup.
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        draft.replace(target)
    except sqlite3.Error as error:
        raise InputError(f"Cannot copy {path} to {target}: {error}.") from None
    finally:
        draft.unlink(missing_ok=True)


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # The driver would leave schema changes outside a transaction, so we begin them ourselves.
    connection.isolation_level = None
    connection.text_factory = lambda raw: raw.decode(errors="replace")  # For a damaged row.
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA foreign_keys=ON")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    scripts = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", scripts.replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    names = inspect(connection).get_table_names()
    if names and (current is None or "entries" not in names):
        raise InputError("it belongs to another program")
    if current is not None and current not in known:
        raise InputError("a newer Ranchtable has written it")
    command.upgrade(config, "head")


def is_disk_full(error: DBAPIError) -> bool:
    return getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
