"""How each mode is trained, unless the command's options say otherwise."""

from typing import Final, NamedTuple


class Recipe(NamedTuple):
    games: int  # By the policy, from which the first version learns.
    league_games: int  # For each later version.
    generations: int = 3  # How many later versions there are.
    playouts: int = 12  # A version's budget for a decision.
    hidden: int = 64  # The units in the network's hidden layer.
    epochs: int = 12  # For the first version. Each later one gets a sixth as many.
    straying: float = 0.06  # The share of random actions, which show the network poor positions.


RECIPES: Final = {
    "abilene": Recipe(games=2_000, league_games=150, generations=2),
    "trail-junior": Recipe(games=3_000, league_games=0, generations=0),
    "trail-beginner": Recipe(games=40_000, league_games=1_000, straying=0.03),
    "trail-cowboy": Recipe(games=40_000, league_games=1_000, straying=0.03),
    "ranch-greenhorn": Recipe(games=30_000, league_games=1_000),
    "ranch-wrangler": Recipe(games=50_000, league_games=1_500, hidden=128),
    "ranch-boss": Recipe(games=25_000, league_games=250, hidden=128),
}
