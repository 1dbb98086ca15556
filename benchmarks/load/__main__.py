"""Replays prepared games against a server of its own on loopback. Every part ends by itself."""

import argparse
import asyncio
import resource

from benchmarks.load.growth import long_game, start_page
from benchmarks.load.pressure import flat_out, flat_out_boardgame, paced
from ranchtable.core.build import build_name

PARTS = ("paced", "flat-out", "boardgame.io", "long-game", "start-page")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--tables", type=int, default=1000, help="a tenth of them run flat out")
    parser.add_argument("--rate", type=int, default=500, help="actions a second, in all")
    parser.add_argument("--seconds", type=int, default=60, help="a sixth of them flat out")
    parser.add_argument("--stall-rounds", type=int, default=100, help="the long game's length")
    parser.add_argument("--stored", type=int, default=100_000, help="games for the start page")
    parser.add_argument("--postgresql", metavar="URL", help="pace two processes on this database")
    given = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    racing = max(given.tables // 10, 1), max(given.seconds // 6, 1)
    parts = {
        "paced": lambda: paced(given.tables, given.rate, given.seconds, given.postgresql),
        "flat-out": lambda: flat_out(*racing),
        "boardgame.io": lambda: flat_out_boardgame(*racing),
        "long-game": lambda: long_game(given.stall_rounds),
        "start-page": lambda: start_page(given.stored),
    }
    print(f"Ranchtable's {build_name()}")
    for name in given.only:
        print(f"\n{name}", flush=True)
        for what, figure in asyncio.run(parts[name]()).items():
            print(f"  {what:<28}{figure:>10,.{2 if figure < 100 and figure % 1 else 0}f}")


if __name__ == "__main__":
    main()
