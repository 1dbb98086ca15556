"""The only bots that a web request or an uploaded record may name."""

from typing import Final

from ranchtable.bots.levels import LEVELS
from ranchtable.core.errors import InputError, unknown
from ranchtable.core.game import Game

PLAIN: Final = "heuristic"
# These answer at once, and so need no worker process.
QUICK: Final = (PLAIN, "random")


def offered_bots(game: Game | type[Game]) -> list[str]:
    """What a player chooses from, weakest first."""
    return list(LEVELS) if game.rewards_skill else [PLAIN]


def default_bot(game: Game | type[Game]) -> str:
    offered = offered_bots(game)
    return offered[len(offered) // 2]


def allowed_bots(game: Game) -> list[str]:
    return [*(LEVELS if game.rewards_skill else ()), *QUICK]


def check_bot(name: str, game: Game) -> None:
    if name in LEVELS and not game.rewards_skill:
        raise InputError(f"{game.mode} is a game of luck, so its bots have no levels. Use {PLAIN}.")
    if name not in allowed_bots(game):
        raise unknown("bot", name, allowed_bots(game))
