"""One server to an SQLite file, since two cannot hear of each other's moves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL

from ranchtable.core.errors import InputError
from ranchtable.core.files.disk import write_atomically
from ranchtable.tables.storage.sqlite import unusable


@contextmanager
def as_only_server(location: Path | URL) -> Iterator[Callable[[str], None]]:
    """Yields a function to leave this server's address with. PostgreSQL takes any number.

    The lock ends with the process. It keeps out servers only, and not those who just open a store.
    """
    if isinstance(location, URL):
        yield lambda address: None
        return
    path = location.resolve()
    # Two files, because Windows lets nobody read a locked one.
    lock, sign = FileLock(f"{path}-lock"), Path(f"{path}-address")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(
            f"Another Ranchtable is serving {location} already{_where(sign)}."
            " Use that one, stop it, or choose another file with --db."
        ) from None
    except OSError as error:
        raise unusable(location, error) from None
    try:
        sign.unlink(missing_ok=True)  # That of a server which was killed.
        yield lambda address: _put_up(sign, address)
    finally:
        sign.unlink(missing_ok=True)
        lock.release()


def _put_up(sign: Path, address: str) -> None:
    with suppress(OSError):  # A full disk must not keep people from looking at their games.
        write_atomically(sign, address, sync=False)


def _where(sign: Path) -> str:
    try:
        return f", at {sign.read_text(encoding='utf-8')}"
    except OSError:
        return ", and is just starting"
