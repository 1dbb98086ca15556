"""Trains a mode's network by self-play: `python -m benchmarks.tune_search --help`.

The first version learns from games of the policy. Each later one also learns from games that the
newest version plays against itself, the earlier ones and the exploiters. The weights are written
into the imported package. The same sources and options give the same weights.
"""

import argparse
import json
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import ranchtable
from benchmarks.training.learning import Learner
from benchmarks.training.recipes import RECIPES, Recipe
from benchmarks.training.self_play import Positions, play
from ranchtable.bots.search.judge import weights_file

GAMES_A_TASK = 250


def as_text(weights: dict[str, Any]) -> str:
    """A row a line."""
    parts = (
        f'"{name}": [\n' + ",\n".join(json.dumps(r, separators=(",", ":")) for r in rows) + "\n]"
        for name, rows in weights.items()
    )
    return "{\n" + ",\n".join(parts) + "\n}\n"


def train(mode: str, recipe: Recipe, seed: int, pool: Executor) -> dict[str, Any]:
    versions: list[dict[str, Any]] = []
    began = time.perf_counter()

    def played(first: int, games: int) -> Positions:
        seeds = range(seed + first, seed + first + games)
        tasks = [seeds[start : start + GAMES_A_TASK] for start in range(0, games, GAMES_A_TASK)]
        return Positions.joined(list(pool.map(partial(play, mode, recipe, versions), tasks)))

    def learn(epochs: int) -> None:
        error = learner.fit(epochs)
        versions.append(learner.weights())
        seconds = time.perf_counter() - began
        print(f"Version {len(versions)} is within {error:.3f} points, after {seconds:.0f} s.")

    learner = Learner(played(0, recipe.games), recipe.hidden, seed)
    learn(recipe.epochs)
    for generation in range(recipe.generations):
        learner.add(played(recipe.games + generation * recipe.league_games, recipe.league_games))
        learn(max(recipe.epochs // 6, 1))
    return versions[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=RECIPES)
    for name, kind in Recipe.__annotations__.items():
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(flag, type=kind, help="see benchmarks/training/recipes.py")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=int, default=1, help="which do not change the result")
    parser.add_argument("--out", type=Path, help="where to write the weights instead")
    args = parser.parse_args()
    path = args.out or weights_file(ranchtable.load(args.mode))
    if path is None:
        parser.error(f"The playbook of {args.mode} names no folder for weights.")

    given = {name: value for name in Recipe._fields if (value := getattr(args, name)) is not None}
    with ProcessPoolExecutor(args.jobs) as pool:
        weights = train(args.mode, RECIPES[args.mode]._replace(**given), args.seed, pool)
    path.write_text(as_text(weights), encoding="utf-8")
    print(path)


if __name__ == "__main__":
    main()
