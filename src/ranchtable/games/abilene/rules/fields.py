"""The 127 fields, their names and their neighbours (A1 to A3).

A field is a small integer, in the order of the names.
"""

from __future__ import annotations

from typing import Final, TypeAlias

from ranchtable.core.build import i64, mypyc_attr

Field: TypeAlias = int

PASTURES: Final = "ABC"
RADIUS: Final = 6
# In order around the compass, so the opposite of a direction is three further on.
DIRECTIONS: Final = ((1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1), (0, -1))


def _lay_out() -> dict[str, tuple[int, int]]:
    places = {}
    for a in range(1, RADIUS + 1):
        for b in range(RADIUS + 1):
            x, y = a, b
            for letter in PASTURES:
                places[f"{letter}{a}{b}"] = (x, y)
                x, y = -y, x - y
    return {**dict(sorted(places.items())), "town": (0, 0)}


_PLACES: Final = _lay_out()
NAMES: Final = tuple(_PLACES)
COORDINATES: Final = tuple(_PLACES.values())
FIELDS: Final = {name: field for field, name in enumerate(NAMES)}
TOWN: Final = FIELDS["town"]
PASTURE_OF: Final = tuple(PASTURES.find(name[0]) for name in NAMES)  # -1 for town.
STEPS_TO_TOWN: Final = tuple(max(abs(x), abs(y), abs(x - y)) for x, y in COORDINATES)

_AT: Final = {place: field for field, place in enumerate(COORDINATES)}
# By field and direction; None beyond the rim.
NEIGHBOURS: Final = tuple(
    tuple(_AT.get((x + dx, y + dy)) for dx, dy in DIRECTIONS) for x, y in COORDINATES
)


def _in_each_pasture(numbers: str) -> tuple[tuple[Field, ...], ...]:
    return tuple(
        tuple(sorted(FIELDS[letter + number] for number in numbers.split())) for letter in PASTURES
    )


HERD_STARTS: Final = _in_each_pasture("26 36 46 56 66 65 64 63 62")
HATS: Final = _in_each_pasture("24 44 42")
PASTURE_FIELDS: Final = tuple(
    tuple(field for field, owner in enumerate(PASTURE_OF) if owner == pasture)
    for pasture in range(len(PASTURES))
)
_WORD: Final = 63  # The bits that a machine's word has beside its sign.


@mypyc_attr(serializable=True, acyclic=True)
class FieldSet:
    """A bit for each field, in two numbers that compile to machine words. Town is in no set."""

    def __init__(self, fields: tuple[Field, ...]) -> None:
        self.low: i64 = 0
        self.high: i64 = 0
        for field in fields:
            self.flip(field)

    def has(self, field: i64) -> bool:
        return (self.low >> field if field < _WORD else self.high >> (field - _WORD)) & 1 == 1

    def flip(self, field: i64) -> None:
        if field < _WORD:
            self.low ^= 1 << field
        elif field != TOWN:
            self.high ^= 1 << (field - _WORD)
