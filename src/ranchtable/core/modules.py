"""Finds the modules that a game may bring along, by their names. See docs/adding-a-game.md."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def optional_module(name: str) -> ModuleType | None:
    """None if there is no such file. One that is there and broken still raises its error."""
    try:
        found = find_spec(name)
    except ModuleNotFoundError:
        return None
    return import_module(name) if found else None
