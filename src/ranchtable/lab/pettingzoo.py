"""Every mode as a PettingZoo AEC environment. docs/learning.md describes it."""

from os import PathLike

from ranchtable.games import load
from ranchtable.lab.extras import needing

with needing("pettingzoo"):
    from ranchtable.lab.adapters.environment import Environment
    from ranchtable.lab.adapters.observer import Observer

__all__ = ["Observer", "env"]


def env(
    mode: str,
    players: int | None = None,
    pack: str | PathLike[str] | None = None,
    reward: str = "win",
    *,
    render_mode: str | None = None,
    **options: object,
) -> Environment:
    """`reward` is "win" for the win share at the end, or "score" for each change of score."""
    return Environment(load(mode, players, pack, **options), reward, render_mode)
