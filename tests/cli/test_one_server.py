import subprocess
import sys
from contextlib import closing

import pytest

from ranchtable.tables.storage.store import Store
from tests.support.command import ranchtable as run
from tests.support.serving import serving_by_command


def second_server(db, port):
    """Its status and its error, or None if it starts to serve."""
    flags = ["--db", db, "--port", port, "--no-browser"]
    words = [sys.executable, "-m", "ranchtable", "serve", *flags]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(words, text=True, **pipes) as process:
        if process.stdout.readline():
            process.kill()
            return None
        return process.wait(), process.stderr.read()


@pytest.mark.slow
@pytest.mark.oldest
def test_a_second_server_on_a_file_is_told_where_the_first_one_runs(db, tmp_path):
    (link := tmp_path / "link.db").symlink_to(db)
    with serving_by_command(db) as site:
        for path, port in ((db, "0"), (link, "0"), (db, site.url.rpartition(":")[2])):
            assert second_server(path, port) == (
                2,
                f"Error: Another Ranchtable is serving {path} already, at {site.url}."
                " Use that one, stop it, or choose another file with --db.\n",
            )
        table = site.new_table("abilene", [None] * 3)["table"]
        assert run("backup", tmp_path / "copy.db", "--db", db).status == 0
        with closing(Store(db)) as store:
            assert len(store.tables([table])) == 1

    with serving_by_command(db) as after_the_kill:
        assert f"at {after_the_kill.url}." in second_server(db, "0")[1]
