"""The files of a pack. A new one needs a Part, its place here, and a file in `built_in/`."""

from functools import cache
from importlib.resources import files
from typing import Any, Final, TypeVar

from ranchtable.games.horses.pack.horses import HORSES
from ranchtable.games.packs.findings import BadPack, Findings
from ranchtable.games.packs.part import Part
from ranchtable.games.ranch.pack.abilities import BONUS_CARDS, EMPLOYEES
from ranchtable.games.ranch.pack.house_rules import RANCH_RULES
from ranchtable.games.ranch.pack.shows import SHOWS
from ranchtable.games.ranch.pack.tiles import TILES
from ranchtable.games.trail.pack.fields import TRAIL
from ranchtable.games.trail.pack.house_rules import TRAIL_RULES

T = TypeVar("T")

RANCH_PARTS: Final[tuple[Part[Any], ...]] = (TILES, SHOWS, BONUS_CARDS, EMPLOYEES, RANCH_RULES)
PARTS: Final[tuple[Part[Any], ...]] = (HORSES, TRAIL, TRAIL_RULES, *RANCH_PARTS)
# Of the built-in pack. A released version never changes, and each keeps its folder.
VERSION: Final = 1


def built_in_text(part: Part[Any], version: int) -> str:
    return (files(__package__) / "built_in" / str(version) / part.file).read_text(encoding="utf-8")


@cache
def built_in(part: Part[T], version: int) -> T:
    findings = Findings()
    value = part.read(built_in_text(part, version), findings.file(part.file), None)
    if value is None or findings.problems:
        raise BadPack(findings.problems)
    return value
