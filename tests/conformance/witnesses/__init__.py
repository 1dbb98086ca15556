"""A witness follows a game by its notation alone and says what each seat is entitled to know.

It is written from the rulebook and shares no code with the engine, so it can judge the engine.
A game with secrets has a module here, named for its family, with a subclass named `Witness`.
"""

from importlib import import_module
from importlib.util import find_spec


class OpenWitness:
    """For a game without secrets."""

    def __init__(self, game):
        self.game = game

    def is_secret(self, actor, text):
        """Whether somebody may not know this action when it is played."""
        return False

    def observe(self, actor, text):
        pass

    def knowledge(self, viewer):
        """The secrets that this seat, or with None a spectator, has been shown so far."""
        return ()


def witness_for(game):
    module = f"{__name__}.{game.family}"
    return (import_module(module).Witness if find_spec(module) else OpenWitness)(game)
