"""The flags that several commands share, and how their text is read."""

import locale
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from ranchtable.core.errors import InputError, quoted, unknown
from ranchtable.core.game import Game
from ranchtable.core.options import OptionValue, find_option
from ranchtable.text.catalogue import LANGUAGES

Mode = Annotated[str, typer.Argument(help="One of those that `modes` lists.")]
Pack = Annotated[Path | None, typer.Option(help="Play with your own cards.")]
Force = Annotated[
    bool, typer.Option("--force", help="Replace saved games and other files, but never an input.")
]
Language = Annotated[
    str | None, typer.Option("--lang", help="en or de. The default follows your system.")
]
Options = Annotated[
    list[str] | None, typer.Option("--option", metavar="K=V", help="May be given more than once.")
]


def parse_language(given: str | None) -> str:
    if given is None:
        system = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
        if not system and sys.platform == "win32":  # It has no such variables.
            system = locale.setlocale(locale.LC_CTYPE)
        # Windows names a locale like German_Austria.1252, and Python knows only a few by heart.
        system = locale.normalize(re.split(r"[\W_]", system)[0])
        return system[:2] if system[:2] in LANGUAGES else "en"
    if given.lower() not in LANGUAGES:
        raise unknown("language", given, LANGUAGES)
    return given.lower()


def parse_options(mode: type[Game], pairs: Sequence[str]) -> dict[str, OptionValue]:
    options = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise InputError(f"Write an option as name=value, not {quoted(pair)}.")
        options[name] = find_option(mode.offered_options, name).parse(value)
    return options
