"""Rule sets: options that go together, under a name that a family can choose."""

from collections.abc import Mapping
from typing import Final

from ranchtable.core.errors import InputError, unknown
from ranchtable.core.game import Game
from ranchtable.core.options import OptionValue

OWN: Final = "own"  # In place of a name, for options that amount to no rule set.


def rule_sets(mode: type[Game]) -> dict[str, dict[str, OptionValue]]:
    """Each with a value for all the options in which they differ. The first is the table's."""
    named = {name for options in mode.rule_sets.values() for name in options}
    plain = {option.name: option.default for option in mode.offered_options if option.name in named}
    return {name: {**plain, **options} for name, options in mode.rule_sets.items()}


def table_defaults(mode: type[Game]) -> dict[str, OptionValue]:
    """The options with which the browser and the terminal start a game."""
    return next(iter(rule_sets(mode).values()), {})


def find_rule_set(mode: type[Game], name: str) -> dict[str, OptionValue]:
    offered = rule_sets(mode)
    if not offered:
        raise InputError(f"{mode.mode} has no rule sets.")
    if name not in offered:
        raise unknown("rule set", name, offered)
    return offered[name]


def rule_set_of(mode: type[Game], options: Mapping[str, OptionValue]) -> str | None:
    """None in a mode without rule sets. An option that is left out has its default."""
    chosen = {**{option.name: option.default for option in mode.offered_options}, **options}
    fitting = (name for name, own in rule_sets(mode).items() if own.items() <= chosen.items())
    return next(fitting, OWN) if mode.rule_sets else None


def other_options(mode: type[Game], options: Mapping[str, OptionValue]) -> list[str]:
    """Those that are changed, and of which the name of a rule set tells nothing."""
    told = table_defaults(mode)
    return [
        name
        for option in mode.offered_options
        if (name := option.name) not in told and options.get(name, option.default) != option.default
    ]
