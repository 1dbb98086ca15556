"""Learns the search's evaluation of a mode by self-play: `python -m benchmarks.tune_search --help`.

It plays the games, fits the network to them, and writes the weights into the imported package.
"""

import argparse
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import ranchtable
from benchmarks.learning import Learner
from benchmarks.self_play import POLICY, Positions, play
from ranchtable.bots.search.judge import weights_file

# Games of `simulate` are seeded in another way, so no strength run meets one of these.
FIRST_SEED = 1_000_000
GAMES_A_TASK = 100


def as_text(weights: dict[str, Any]) -> str:
    """A row a line."""
    parts = (
        f'"{name}": [\n' + ",\n".join(json.dumps(r, separators=(",", ":")) for r in rows) + "\n]"
        for name, rows in weights.items()
    )
    return "{\n" + ",\n".join(parts) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=ranchtable.modes())
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--player", default=POLICY, help="the playout policy, or a bot's name")
    parser.add_argument("--straying", type=float, default=0.06, help="the share of random actions")
    parser.add_argument("--epochs", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a file that gathers the positions of all runs")
    parser.add_argument("--out", type=Path, help="where to write the weights instead")
    args = parser.parse_args()
    path = args.out or weights_file(ranchtable.load(args.mode))
    if path is None:
        parser.error(f"The playbook of {args.mode} names no folder for weights.")

    seeds = range(FIRST_SEED + args.seed, FIRST_SEED + args.seed + args.games)
    tasks = [seeds[start : start + GAMES_A_TASK] for start in range(0, len(seeds), GAMES_A_TASK)]
    with ProcessPoolExecutor(args.jobs) as pool:
        parts = list(pool.map(partial(play, args.mode, args.player, args.straying), tasks))
    if args.keep and args.keep.exists():
        parts.insert(0, pickle.loads(args.keep.read_bytes()))
    positions = Positions.joined(parts)
    if args.keep:
        args.keep.write_bytes(pickle.dumps(positions))

    learner = Learner(positions, args.seed)
    error = learner.fit(args.epochs)
    path.write_text(as_text(learner.weights()), encoding="utf-8")
    print(f"{len(positions.lead):,} positions, fitted to within {error:.3f} points: {path}")


if __name__ == "__main__":
    main()
