"""Makes bots from their names."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Final, Protocol

from ranchtable.bots.levels import LEVELS, choose_at
from ranchtable.bots.search.budget import Budget, parse_budget
from ranchtable.bots.search.playbook import playbook_for
from ranchtable.core.errors import InputError, quoted, unknown
from ranchtable.core.perspective import Perspective

SEARCH_BUDGET: Final = Budget(iterations=300)


class Bot(Protocol):
    def choose(self, perspective: Perspective) -> int:
        """One of `perspective.legal_actions()`."""


class RandomBot:
    def __init__(self, seed: int | None) -> None:
        self._rng = Random(seed)

    def choose(self, perspective: Perspective) -> int:
        return self._rng.choice(_choices(perspective))


class HeuristicBot:
    """Plays by the rules of thumb of the game's playbook."""

    def __init__(self, seed: int | None) -> None:
        self._rng = Random(seed)

    def choose(self, perspective: Perspective) -> int:
        actions = _choices(perspective)
        if len(actions) == 1:
            return actions[0]
        world = perspective.sample_world(self._rng)
        return playbook_for(perspective.game).heuristic(world, perspective.seat, self._rng)


class SearchBot:
    def __init__(self, seed: int | None, level: str, budget: Budget) -> None:
        self._rng = Random(seed)
        self._level = level
        self._budget = budget

    def choose(self, perspective: Perspective) -> int:
        actions = _choices(perspective)
        if len(actions) == 1:
            return actions[0]
        return choose_at(self._level, perspective, self._rng.getrandbits(64), self._budget)


def _choices(perspective: Perspective) -> list[int]:
    actions = perspective.legal_actions()
    if not actions:
        raise InputError(f"Seat {perspective.seat} has nothing to decide now.")
    return actions


_PLAIN: dict[str, Callable[[int | None], Bot]] = {"heuristic": HeuristicBot, "random": RandomBot}


def make(name: str, seed: int | None = None) -> Bot:
    """A built-in bot, or for `module:factory` what `factory(seed=seed)` returns."""
    if name in _PLAIN:
        return _PLAIN[name](seed)
    module, colon, factory = name.partition(":")
    # A budget begins with a digit, so `search:mine` is still a user's module and factory.
    if module in ("search", *LEVELS) and not factory.isidentifier():
        budget = parse_budget(factory) if colon else LEVELS.get(module, SEARCH_BUDGET)
        return SearchBot(seed, module if module in LEVELS else "hard", budget)
    if not all(word.isidentifier() for word in (*module.split("."), factory)):
        raise unknown("bot", name, [*_PLAIN, "search", *LEVELS, "module:factory"])
    bot: Bot = _find_factory(module, factory)(seed=seed)
    if not callable(getattr(bot, "choose", None)):
        raise InputError(f"{name} returned {quoted(bot)}, which has no choose method.")
    return bot


def _find_factory(module: str, name: str) -> Callable[..., Bot]:
    # An installed command does not look in the current folder, where a user's bot usually lies.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        factory: Callable[..., Bot] | None = getattr(import_module(module), name, None)
    except ImportError as error:
        raise InputError(f"Cannot import the bot {module}:{name}: {error}.") from error
    if not callable(factory):
        raise InputError(f"The module {module} has no function or class named {name}.")
    return factory
