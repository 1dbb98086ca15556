"""Which database `--db` means."""

from pathlib import Path

from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from ranchtable.core.errors import InputError
from ranchtable.tables.storage.database import Database
from ranchtable.tables.storage.sqlite import SQLite


def default_path() -> Path:
    return user_data_path("ranchtable", appauthor=False) / "ranchtable.db"


def locate(given: str | None) -> Path | URL:
    """An SQLite file, or a database of PostgreSQL. No error repeats a URL, with its password."""
    if given is None:
        return default_path()
    if "://" not in given:
        return Path(given).expanduser()
    try:
        url = make_url(given.strip())
    except (ArgumentError, ValueError):
        raise InputError(
            "The database's URL cannot be read. Write it as postgresql://USER@HOST:PORT/NAME."
        ) from None
    if "@" in (url.host or ""):
        raise InputError("In the database's URL, write an @ of the password as %40.")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise InputError("The database must be a file's path, or a postgresql:// URL.")
    return Path(str(url.database))


def open_database(location: Path | URL) -> Database:
    """It is made or migrated if need be."""
    database = connect(location)
    database.set_up()
    return database


def connect(location: Path | URL, read_only: bool = False) -> Database:
    """It is left as it is."""
    if isinstance(location, Path):
        return SQLite(location, read_only)
    try:
        from ranchtable.tables.storage.postgresql import PostgreSQL
    except ImportError:
        raise InputError(
            'PostgreSQL needs psycopg. In Ranchtable\'s folder, run: pip install ".[postgresql]"'
        ) from None
    return PostgreSQL(location, read_only)
