"""Opening a database of PostgreSQL, and copying games to and from it."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from ranchtable.tables.storage.location import locate, open_database
from ranchtable.tables.storage.schema import metadata
from tests.support.command import ranchtable as run
from tests.support.command import refusal
from tests.support.postgresql import PASSWORD, as_typed, execute
from tests.support.serving import SICK, serving, serving_by_command

pytestmark = pytest.mark.slow


def test_processes_that_start_together_build_the_schema_once(shared_db):
    def start(_):
        with serving_by_command(shared_db) as site:
            return site.lookup(site.owner_token)["owner"]

    with ThreadPoolExecutor() as threads:
        assert list(threads.map(start, range(2))) == [True, True]
    with closing(open_database(shared_db)) as database, database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_a_database_that_cannot_be_used_is_refused_without_its_password(postgresql, tmp_path):
    execute(taken := postgresql.new_database(), "CREATE TABLE recipes (name text)")
    latin = postgresql.new_database("ENCODING LATIN1 TEMPLATE template0")
    causes = {
        as_typed(taken): "belongs to another program",
        as_typed(latin): "its encoding is LATIN1",
        as_typed(postgresql.url("nowhere")): '"nowhere" does not exist',
        as_typed(taken.set(password="saddle")): "authentication failed",
        f"{as_typed(taken)}?colour=red&password=saddle": 'invalid connection option "colour"',
        as_typed(taken).replace("%40", "@"): "write an @ of the password as %40",
        "postgresql://ranch:saddle@127.0.0.1:port/games": "cannot be read",
    }
    for url, cause in causes.items():
        message = refusal("backup", tmp_path / "copy.db", "--db", url)
        assert cause in message
        assert not any(part in message for part in PASSWORD.split("@"))
    with postgresql.away():
        assert "Connection refused" in refusal(
            "backup", tmp_path / "copy.db", "--db", as_typed(taken)
        )
    assert not list(tmp_path.iterdir())


def test_without_the_extra_the_command_says_how_to_install_it(monkeypatch, shared_db, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    monkeypatch.delitem(sys.modules, "ranchtable.tables.storage.postgresql", raising=False)
    message = refusal("backup", tmp_path / "copy.db", "--db", as_typed(shared_db))
    assert 'pip install ".[postgresql]"' in message


@pytest.mark.oldest
def test_games_and_links_move_from_a_file_to_postgresql_and_back(site, db, shared_db, tmp_path):
    access, url = site.new_table("abilene", [None] * 3), as_typed(shared_db)
    with site.sit(access, 0) as anna:
        anna.send(type="say", speaker=0, text="Howdy")
        anna.answer(0, SICK[0])
    assert run("backup", url, "--db", db).status == 0
    assert "holds games already" in refusal("backup", url, "--db", db)
    with (
        serving(locate(url.replace("postgresql:", "postgres:"))) as club,
        club.sit(access, 1) as ben,
    ):
        assert ben.answer(1, SICK[1])["type"] == "stored"
        assert run("backup", tmp_path / "home.db", "--db", url).status == 0
    assert [path.name for path in tmp_path.glob("*home*")] == ["home.db"]
    with serving(tmp_path / "home.db") as home, home.sit(access, 0) as again:
        assert again.position["view"]["answered"] == [0, 1]
        assert [note["text"] for note in again.welcome["notes"]] == ["Howdy"]
        assert home.lookup(site.owner_token)["owner"]
