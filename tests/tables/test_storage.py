import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from ranchtable.core.errors import InputError
from ranchtable.tables.storage.database import database_path, open_database
from ranchtable.tables.storage.schema import metadata


def test_the_migrations_build_the_schema_and_commits_are_durable(db):
    engine = open_database(db)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
    engine.dispose()


def execute(db, script):
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript(script)


def test_another_programs_file_is_refused_and_left_alone(tmp_path):
    (letter := tmp_path / "letter.txt").write_text("Dear Anna, " * 50)
    execute(recipes := tmp_path / "recipes.db", "CREATE TABLE recipes (name)")
    for path, cause in ((letter, "not a database"), (recipes, "another program")):
        before = path.read_bytes()
        with pytest.raises(InputError, match=cause):
            open_database(path)
        assert path.read_bytes() == before


def test_a_database_from_a_newer_release_is_refused(db):
    open_database(db).dispose()
    execute(db, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="newer Ranchtable"):
        open_database(db)


def test_a_path_or_an_sqlite_url_names_the_file(tmp_path):
    path = tmp_path / "new folder" / "100% ranch?.db"
    open_database(database_path(str(path))).dispose()
    assert path.exists()
    assert database_path(f"sqlite:///{tmp_path}/a.db") == tmp_path / "a.db"
    with pytest.raises(InputError, match="must be a file") as caught:
        database_path("mysql://anna:secret@localhost/games")
    assert "secret" not in str(caught.value)
