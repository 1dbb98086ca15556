"""An open database. `sqlite.py` and `postgresql.py` fill in what is particular to each."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, inspect
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as NoFreeConnection

from ranchtable.core.errors import InputError
from ranchtable.tables.errors import Conflict, StorageError

_MIGRATIONS: Final = str(Path(__file__).parent / "migrations")


class Database:
    is_shared = False  # Whether its processes can hear from each other.

    def __init__(self, name: str, engine: Engine) -> None:
        self.name = name  # It holds no password.
        self.engine = engine

    def set_up(self) -> None:
        """Makes it or migrates it, for serving."""
        raise NotImplementedError

    def before_migrating(self, connection: Connection) -> None:
        """Called in the transaction that changes the schema."""

    def close(self) -> None:
        self.engine.dispose()

    def reading(self) -> AbstractContextManager[Connection]:
        """All that is read in it is of one moment."""
        return self._transaction(self.engine)

    def writing(self) -> AbstractContextManager[Connection]:
        return self._transaction(self.engine)

    def stamp(self, moment: datetime) -> datetime | str:
        """A time as the driver takes it, for a statement that does not pass through SQLAlchemy."""
        return moment.replace(tzinfo=None)

    def notify(self, connection: Connection, notices: Sequence[str]) -> None:
        """Tells all that listen, this process too, once the transaction is committed."""

    def listening(
        self, on_connect: Callable[[], None], on_notice: Callable[[str], None]
    ) -> AbstractContextManager[None]:
        """Only if `is_shared`. It calls from a thread, and misses what came before a connect."""
        raise NotImplementedError

    def _kind_of(self, error: DBAPIError) -> type[StorageError]:
        raise NotImplementedError

    @contextmanager
    def _transaction(self, engine: Engine) -> Iterator[Connection]:
        try:
            with engine.begin() as connection:
                yield connection
        except IntegrityError:
            raise Conflict from None
        except DBAPIError as error:
            cause = f"Cannot use the database {self.name}: {cause_of(error)}."
            raise self._kind_of(error)(cause) from None
        except NoFreeConnection:
            raise StorageError(f"The database {self.name} is too busy.") from None


def cause_of(error: BaseException) -> str:
    """One line in the driver's or the system's words, without the statement and its values."""
    cause = getattr(error, "orig", None) or getattr(error, "strerror", None) or error
    return str(cause).partition("\n")[0].rstrip(".")


def revisions() -> list[str]:
    """Those of the schema that this release knows, from the oldest."""
    return [script.revision for script in ScriptDirectory(_MIGRATIONS).walk_revisions()][::-1]


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. This only reads."""
    heads = MigrationContext.configure(connection).get_current_heads()
    names = inspect(connection).get_table_names()
    if names and (len(heads) != 1 or not {"tables", "entries"} <= set(names)):
        raise InputError("it belongs to another program")
    return heads[0] if heads else None


def migrate(connection: Connection, revision: str = "head") -> None:
    if revision_of(connection) not in (None, *revisions()):
        raise InputError("a newer Ranchtable has written it")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", _MIGRATIONS.replace("%", "%%"))
    command.upgrade(config, revision)
