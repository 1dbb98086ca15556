"""How often one bot beats a table of another: `python benchmarks/strength.py --help`."""

import argparse
import time
from math import sqrt
from random import Random

import ranchtable


def win_share(game: ranchtable.Game, bot: str, rival: str, seed: int) -> float:
    """The bot's share of the win in one game. Its seat rotates with the seed."""
    seat, rng = seed % game.players, Random(seed)
    bots = [
        ranchtable.bots.make(bot if s == seat else rival, seed=rng.getrandbits(32))
        for s in range(game.players)
    ]
    state = game.new_state()
    while not state.is_over():
        actor = state.actors()[0]
        if actor == ranchtable.CHANCE:
            state.apply(actor, state.sample_chance(rng))
        else:
            state.apply(actor, bots[actor].choose(state.perspective(actor)))
    return (seat in state.winners()) / len(state.winners())


def wilson_interval(share: float, games: int, z: float = 1.96) -> tuple[float, float]:
    middle = share + z * z / (2 * games)
    margin = z * sqrt(share * (1 - share) / games + z * z / (4 * games * games))
    return (middle - margin) / (1 + z * z / games), (middle + margin) / (1 + z * z / games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=ranchtable.modes())
    parser.add_argument("--players", type=int)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bot", default="heuristic")
    parser.add_argument("--rival", default="random")
    parser.add_argument("--first-seed", type=int, default=0)
    args = parser.parse_args()

    game, began = ranchtable.load(args.mode, players=args.players), time.perf_counter()
    seeds = range(args.first_seed, args.first_seed + args.games)
    share = sum(win_share(game, args.bot, args.rival, seed) for seed in seeds) / args.games
    low, high = wilson_interval(share, args.games)
    print(
        f"{args.bot} won {share:.1%} (95% interval {low:.1%} to {high:.1%}) of {args.games} games"
        f" against {game.players - 1} × {args.rival} in {time.perf_counter() - began:.0f} s"
    )


if __name__ == "__main__":
    main()
