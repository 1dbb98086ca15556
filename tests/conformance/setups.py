"""Every registered mode at every player count, with each option at each of its extremes."""

import pytest

import ranchtable
from ranchtable.core.registry import MODES


def _other_values(option):
    return [v for v in option.limits or option.values if v != option.default]


def _setup(mode, players, **options):
    name = "-".join([mode, str(players), *(f"{key}={value}" for key, value in options.items())])
    game = ranchtable.load(mode, players=players, **options)
    is_daily = not options and players == game.default_players
    return pytest.param(game, id=name, marks=[] if is_daily else [pytest.mark.slow])


_COUNTS = [(mode, players) for mode in MODES.values() for players in mode.player_counts]
DEFAULTS = [_setup(mode.mode, players) for mode, players in _COUNTS]
_VARIANTS = [
    _setup(mode.mode, players, **{option.name: value})
    for mode, players in _COUNTS
    for option in mode.offered_options
    for value in _other_values(option)
]

every_mode = pytest.mark.parametrize("mode", MODES)
default_games = pytest.mark.parametrize("game", DEFAULTS)
all_games = pytest.mark.parametrize("game", DEFAULTS + _VARIANTS)


def viewers(game):
    return [None, *range(game.players)]


def all_that_shows(state):
    """All that anybody can read from a state through the public contract."""
    return (
        [state.view(viewer) for viewer in viewers(state.game)],
        {actor: state.legal_actions(actor) for actor in state.actors()},
        state.chance_outcomes(),
    )


def spread(record, every):
    """Copies of some positions: the first few of each kind of step, and then one in `every`."""
    met = {}
    for number, state in enumerate(record.positions()):
        kind = type(state.step)
        met[kind] = met.get(kind, 0) + 1
        if met[kind] <= 3 or number % every == 0:
            yield state.copy()
