"""How strong the search and the table's levels are. `make strength` runs it on the compiled build.

Budgets are in milliseconds, so the machine should be idle and each job have a core.
"""

import argparse
import time

import ranchtable
from benchmarks.engine import machine
from ranchtable import lab

SEARCH = "search:20ms"
MEDIUM, HARD = "medium:10it", "hard:20ms"  # At a table they have 10 and 35 times as much.
BEGINNER = "benchmarks.beginner:Beginner"
# Mode, bot and rival. Junior is left out, since only luck counts there.
AGAINST_HEURISTIC = [
    (mode, SEARCH, "heuristic") for mode in ranchtable.modes() if mode != "trail-junior"
]
LEVELS = [
    (mode, bot, rival)
    for mode in ("abilene", "ranch-wrangler")
    for bot, rival in (("easy", "random"), (BEGINNER, "easy"), (MEDIUM, "easy"), (HARD, MEDIUM))
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=ranchtable.modes())
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=20261225)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    began = time.perf_counter()
    print(f"{machine()}\n\n| Mode | Bot | Against | Wins | 95% interval |")
    print("|---" * 5 + "|")
    for mode, bot, rival in AGAINST_HEURISTIC + LEVELS:
        if mode not in args.modes:
            continue
        options = {"herds_to_end": 9} if mode == "abilene" else {}
        game = ranchtable.load(mode, players=2, pack=None, **options)
        results = lab.simulate(game, [bot, rival], args.games, seed=args.seed, jobs=args.jobs).data
        if results["games"] < args.games:
            raise SystemExit(f"Only {results['games']} games of {mode} were finished.")
        share, (low, high) = results["win_share_by_bot"][0], results["win_interval_by_bot"][0]
        figures = f"{share:.1%} | {low:.1%} to {high:.1%}"
        print(f"| `{mode}` | `{bot}` | `{rival}` | {figures} |", flush=True)
    print(f"\n{args.games} games each, in {(time.perf_counter() - began) / 60:.1f} minutes")


if __name__ == "__main__":
    main()
