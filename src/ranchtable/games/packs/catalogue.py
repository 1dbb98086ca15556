"""The files that a pack can have, and the built-in one of each."""

from functools import cache
from importlib.resources import files
from typing import Any, Final, TypeVar

from ranchtable.core.registry import FAMILIES
from ranchtable.games.packs.findings import BadPack, Findings
from ranchtable.games.packs.part import Part

T = TypeVar("T")

# Of the built-in pack. A released version never changes, and each keeps its folder.
VERSION: Final = 1


def all_parts() -> list[Part[Any]]:
    """Those that any game has registered, each once."""
    return list(dict.fromkeys(part for family in FAMILIES.values() for part in family.pack))


def card_sheet() -> Part[Any]:
    """The one part that is a table, with a row for each card."""
    [sheet] = (part for part in all_parts() if part.file.endswith(".csv"))
    return sheet


def built_in_text(part: Part[Any], version: int) -> str:
    return (files(__package__) / "built_in" / str(version) / part.file).read_text(encoding="utf-8")


@cache
def built_in(part: Part[T], version: int) -> T:
    findings = Findings()
    value = part.read(built_in_text(part, version), findings.file(part.file), None)
    if value is None or findings.problems:
        raise BadPack(findings.problems)
    return value
