"""The files that a pack can have, and the built-in one of each."""

from functools import cache
from importlib.resources import files
from typing import Any, Final, TypeVar

from ranchtable.core.registry import FAMILIES
from ranchtable.games.packs.findings import BadPack, Findings
from ranchtable.games.packs.part import Part

T = TypeVar("T")

# Of the built-in pack. A released version never changes, and its folder has the files it changed.
VERSION: Final = 2


def all_parts() -> list[Part[Any]]:
    """Those that any game has registered, each once."""
    return list(dict.fromkeys(part for family in FAMILIES.values() for part in family.pack))


def card_sheet() -> Part[Any]:
    """The one part that is a table, with a row for each card."""
    [sheet] = (part for part in all_parts() if part.file.endswith(".csv"))
    return sheet


def built_in_text(part: Part[Any], version: int) -> str:
    folder = files(__package__) / "built_in"
    newest_first = (folder / str(number) / part.file for number in range(version, 0, -1))
    return next(file for file in newest_first if file.is_file()).read_text(encoding="utf-8")


@cache
def built_in(part: Part[T], version: int) -> T:
    findings = Findings()
    value = part.read(built_in_text(part, version), findings.file(part.file), None)
    if value is None or findings.problems:
        raise BadPack(findings.problems)
    return value
