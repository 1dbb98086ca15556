"""`make faults`: so many kills on each of the databases that are named."""

import asyncio
import json
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import ranchtable
from tests.faults.killing import Run
from tests.support.postgresql import running_postgresql


def report(db, kills, postgresql=None):
    began, run = time.monotonic(), Run(db, kills, ranchtable.modes(), 7, postgresql)
    asyncio.run(run.play())
    run.check()
    print(json.dumps({**run.counts, "seconds": round(time.monotonic() - began)}, indent=1))


def main(kills, kinds):
    if "sqlite" in kinds:
        with TemporaryDirectory() as folder:
            report(Path(folder) / "games.db", kills)
    if "postgresql" in kinds:
        with running_postgresql() as postgresql:
            report(postgresql.new_database(), kills, postgresql)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
