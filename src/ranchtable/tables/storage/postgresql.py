"""A database that any number of processes share. They hear of each other by LISTEN and NOTIFY."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any, Final

import psycopg
from sqlalchemy import URL, Connection, create_engine, event, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from ranchtable.core.errors import InputError
from ranchtable.tables.errors import DiskFull, NoDatabase, StorageError
from ranchtable.tables.storage.database import Database, cause_of, migrate

RECONNECT_SECONDS: Final = 0.5
# A network that has gone silent counts as lost after about ten seconds. The URL may override these.
_DEFAULTS: Final = {
    "application_name": "ranchtable",
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_MIGRATION_LOCK: Final = int.from_bytes(b"ranch")
_NOTIFY: Final = text("SELECT pg_notify('ranchtable', each) FROM unnest(:notices ::text[]) each")

logger = logging.getLogger(__name__)


class PostgreSQL(Database):
    is_shared = True

    def __init__(self, url: URL, read_only: bool = False) -> None:
        name = url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)
        query = {**_DEFAULTS, **url.query, "client_encoding": "utf8"}
        try:
            engine = create_engine(
                url.set(drivername="postgresql+psycopg", query=query),
                isolation_level="READ COMMITTED",
                execution_options={"postgresql_readonly": True} if read_only else {},
            )
            super().__init__(name, engine)
            event.listen(engine, "connect", _prepare)
            with engine.begin() as connection:
                if (encoding := connection.scalar(text("SHOW server_encoding"))) != "UTF8":
                    raise InputError(f"its encoding is {encoding}, and names and chat need UTF8")
        except (ArgumentError, DBAPIError, InputError) as error:
            raise _unusable(name, error) from None
        self._snapshots = engine.execution_options(isolation_level="REPEATABLE READ")

    def set_up(self) -> None:
        try:
            with self.engine.begin() as connection:
                self.before_migrating(connection)
                migrate(connection)
        except (DBAPIError, InputError) as error:
            self.close()
            raise _unusable(self.name, error) from None

    def before_migrating(self, connection: Connection) -> None:
        # Processes that start together migrate one after the other.
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction(self._snapshots)

    def notify(self, connection: Connection, notices: Sequence[str]) -> None:
        connection.execute(_NOTIFY, {"notices": list(notices)})

    @contextmanager
    def listening(
        self, on_connect: Callable[[], None], on_notice: Callable[[str], None]
    ) -> Iterator[None]:
        done = threading.Event()
        threading.Thread(
            target=self._listen, args=(on_connect, on_notice, done), daemon=True
        ).start()
        try:
            yield
        finally:
            done.set()

    def _listen(
        self,
        on_connect: Callable[[], None],
        on_notice: Callable[[str], None],
        done: threading.Event,
    ) -> None:
        _, parameters = self.engine.dialect.create_connect_args(self.engine.url)
        is_lost = False
        while not done.is_set():
            try:
                with psycopg.connect(autocommit=True, **parameters) as connection:
                    connection.execute("LISTEN ranchtable")
                    if is_lost:
                        logger.warning("The database %s is back.", self.name)
                        self.engine.dispose()  # Else a move would find a dead connection.
                        is_lost = False
                    on_connect()
                    while not done.is_set():
                        for notice in connection.notifies(timeout=RECONNECT_SECONDS):
                            on_notice(notice.payload)
            except psycopg.Error as error:
                if not is_lost:
                    logger.error("The database %s is lost: %s.", self.name, cause_of(error))
                    is_lost = True
                done.wait(RECONNECT_SECONDS)

    def _kind_of(self, error: DBAPIError) -> type[StorageError]:
        if isinstance(error.orig, psycopg.errors.DiskFull):
            return DiskFull
        # An error without a state comes from the driver, as when it cannot connect.
        is_lost = error.connection_invalidated or not getattr(error.orig, "sqlstate", None)
        return NoDatabase if is_lost else StorageError


def _prepare(connection: psycopg.Connection[Any], _: object) -> None:
    # A process that is cut off in the middle of a write must not keep its tables locked.
    connection.execute("SET idle_in_transaction_session_timeout = '30s'")
    connection.commit()


def _unusable(name: str, error: Exception) -> InputError:
    return InputError(f"Cannot use the database {name}: {cause_of(error)}.")
