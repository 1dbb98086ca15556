"""How fast the engine plays, beside two other engines. `make bench` runs it on the compiled build.

A decision is: list the legal actions, pick one at random, and apply it, all from Python. Chance and
setting up a game take time but are not counted. Only this process's own CPU time is measured.
"""

import argparse
import platform
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time
from typing import Any

import ranchtable
from ranchtable import CHANCE, Game, State
from ranchtable.core.build import build_name

BACKGAMMON = "OpenSpiel's backgammon (C++)"
CATANATRON = "Catanatron"
POSITIONS = 200

# Plays a game at random, and returns the number of decisions and how many of them were forced.
Playout = Callable[[random.Random], tuple[int, int]]


@dataclass
class Subject:
    name: str
    play: Playout
    # By operation, a call for each of some positions from all stages of a game.
    calls: dict[str, Sequence[Callable[[], object]]]


def play_ours(game: Game, rng: random.Random, seen: list[State] | None = None) -> tuple[int, int]:
    state, decisions, forced = game.new_state(), 0, 0
    while actors := state.actors():
        actor = actors[0]
        if actor == CHANCE:
            state.apply(actor, state.sample_chance(rng))
            continue
        actions = state.legal_actions(actor)
        decisions += 1
        forced += len(actions) == 1
        if seen is not None:
            seen.append(state.copy())
        state.apply(actor, rng.choice(actions))
    return decisions, forced


def ours(mode: str) -> Subject:
    game, rng = ranchtable.load(mode), random.Random(0)
    seen: list[State] = []
    while len(seen) < 5 * POSITIONS:
        play_ours(game, rng, seen)
    states = rng.sample(seen, POSITIONS)
    seats = [state.perspective(state.actors()[0]) for state in states]
    calls: dict[str, Sequence[Callable[[], object]]] = {
        "copy": [state.copy for state in states],
        "view": [partial(state.view, state.actors()[0]) for state in states],
        "sample_world": [partial(seat.sample_world, rng) for seat in seats],
    }
    return Subject(mode, partial(play_ours, game), calls)


def backgammon() -> Subject:
    import pyspiel

    game = pyspiel.load_game("backgammon")

    def play(rng: random.Random, seen: list[Any] | None = None) -> tuple[int, int]:
        state, decisions, forced = game.new_initial_state(), 0, 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, odds)[0])
                continue
            actions = state.legal_actions()
            decisions += 1
            forced += len(actions) == 1
            if seen is not None:
                seen.append(state.clone())
            state.apply_action(rng.choice(actions))
        return decisions, forced

    states: list[Any] = []
    play(random.Random(0), states)
    return Subject(BACKGAMMON, play, {"copy": [state.clone for state in states]})


def catanatron() -> Subject:
    from catanatron import Color, RandomPlayer
    from catanatron import Game as Catan
    from catanatron.game import TURNS_LIMIT

    def play(rng: random.Random, seen: list[Any] | None = None) -> tuple[int, int]:
        game = Catan([RandomPlayer(color) for color in Color], seed=rng.randrange(1, 2**31))
        decisions = forced = 0
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            actions = game.state.playable_actions
            decisions += 1
            forced += len(actions) == 1
            if seen is not None:
                seen.append(game.copy())
            game.execute(rng.choice(actions))
        return decisions, forced

    games: list[Any] = []
    play(rng := random.Random(0), games)
    return Subject(CATANATRON, play, {"copy": [g.copy for g in rng.sample(games, POSITIONS)]})


def measure(subject: Subject, rng: random.Random, seconds: float) -> dict[str, float]:
    games = decisions = forced = 0
    began = process_time()
    while (spent := process_time() - began) < seconds:
        made, without_choice = subject.play(rng)
        games, decisions, forced = games + 1, decisions + made, forced + without_choice
    figures = {"decisions": decisions / spent, "forced": forced / decisions, "games": games / spent}
    for operation, calls in subject.calls.items():
        count, began = 0, process_time()
        while (spent := process_time() - began) < seconds / 10:
            for call in calls:
                call()
            count += len(calls)
        figures[operation] = spent / count * 1e6
    return figures


def report(results: dict[str, dict[str, float]]) -> None:
    print("| Game | Decisions/s | Forced | Games/s | `copy()` | `view()` | `sample_world()` |")
    print("|---" * 7 + "|")
    for name, figures in results.items():
        rates = f"{figures['decisions']:,.0f} | {figures['forced']:.0%} | {figures['games']:,.0f}"
        costs = [figures.get(operation) for operation in ("copy", "view", "sample_world")]
        cells = " | ".join("" if cost is None else f"{cost:.1f} µs" for cost in costs)
        print(f"| {name} | {rates} | {cells} |")


def machine() -> str:
    facts = Path("/proc/cpuinfo")
    lines = facts.read_text().splitlines() if facts.exists() else []
    names = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    processor = names[0] if names else platform.processor()
    return f"{processor}, Python {platform.python_version()}, {build_name()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="*", default=ranchtable.modes())
    parser.add_argument("--seconds", type=float, default=1.0, help="of play in each round")
    parser.add_argument("--rounds", type=int, default=5, help="of which the median is shown")
    parser.add_argument("--alone", action="store_true", help="leave out the other engines")
    args = parser.parse_args()
    subjects = [*map(ours, args.modes), *([] if args.alone else [backgammon(), catanatron()])]
    print(f"{machine()}\n")
    # All take turns, so that a change in the machine's load hits them alike.
    rounds = [
        {subject.name: measure(subject, random.Random(seed), args.seconds) for subject in subjects}
        for seed in range(args.rounds)
    ]
    report(
        {
            name: {key: median(figures[name][key] for figures in rounds) for key in first}
            for name, first in rounds[0].items()
        }
    )


if __name__ == "__main__":
    main()
