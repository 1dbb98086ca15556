"""Runs the lab in this process, which spares a test the start of workers."""

from concurrent.futures import ThreadPoolExecutor

from ranchtable import lab


def simulated(game, bots, games, seed=1, threads=1, **more):
    with ThreadPoolExecutor(threads) as executor:
        return lab.simulate(game, bots, games, seed=seed, jobs=threads, executor=executor, **more)


def against_random(game, games):
    """The share of games that `heuristic` wins at a table of `random` bots."""
    figures = simulated(game, ["heuristic", *["random"] * (game.players - 1)], games).data
    assert figures["crashes"] == []
    return figures["win_share_by_bot"][0]
