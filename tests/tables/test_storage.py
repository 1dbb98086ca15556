import json
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine

from ranchtable.core.errors import InputError
from ranchtable.tables.storage import database
from ranchtable.tables.storage.location import locate, open_database
from ranchtable.tables.storage.schema import metadata
from tests.support.serving import serving


def test_the_migrations_build_the_schema_and_commits_are_durable(db):
    engine = open_database(db).engine
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
    engine.dispose()


def test_only_its_owner_can_read_a_new_database(db):
    open_database(db).close()
    assert Path(db).stat().st_mode & 0o077 == 0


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
    open_database(db).close()
    execute(db, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match="newer Ranchtable"):
        open_database(db)


def test_a_path_or_an_sqlite_url_names_the_file(tmp_path):
    path = tmp_path / "new folder" / "100% ranch?.db"
    open_database(locate(str(path))).close()
    assert path.exists()
    assert locate(f"sqlite:///{tmp_path}/a.db") == tmp_path / "a.db"
    with pytest.raises(InputError, match="must be a file") as caught:
        locate("mysql://anna:secret@localhost/games")
    assert "secret" not in str(caught.value)


def test_a_database_with_the_first_schema_keeps_its_games_and_tokens(db):
    config = Config()
    config.set_main_option("script_location", str(Path(database.__file__).parent / "migrations"))
    engine = create_engine(f"sqlite:///{db}")
    with engine.begin() as config.attributes["connection"]:
        command.upgrade(config, "0001")
    engine.dispose()
    seats = [{"name": "Anna", "colour": "red"}, {"name": "Ben", "colour": "blue"}]
    setup = {"mode": "abilene", "rules": 1, "options": {}, "pack": None, "shuffled": False}
    execute(
        db,
        f"""INSERT INTO tables VALUES
            ('old', 'abilene', '{json.dumps(setup | {"seats": seats})}', 0, 0, '2026-01-02 03:04');
        INSERT INTO entries VALUES ('old', 1, 'action', 0, 'sick A26 A36 A46');
        INSERT INTO tokens VALUES ('{sha256(b"secret").hexdigest()}', 'seat', 'old', 0);""",
    )
    with serving(db) as site, site.sit({"table": "old", "seat_tokens": {"0": "secret"}}, 0) as anna:
        assert anna.position["view"]["own_answer"] == "sick A26 A36 A46"
        assert [table["damaged"] for table in site.lookup("secret")["tables"]] == [False]
