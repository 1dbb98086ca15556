"""Where the herds and cowboys stand (A3, A6)."""

from __future__ import annotations

from bisect import insort
from typing import Final, TypeAlias

from ranchtable.core.build import mypyc_attr
from ranchtable.games.abilene.rules.fields import (
    HATS,
    HERD_STARTS,
    NAMES,
    PASTURE_FIELDS,
    Field,
    FieldSet,
)

# A herd is numbered by the field on which it began, which everybody saw.
Herd: TypeAlias = int

# What holds a field, unless it is the cowboy of the seat with that number.
FREE: Final = -1
HERD: Final = -2

HERDS_PER_COLOUR: Final = 9
FIRST_FIELDS: Final = tuple(field for starts in HERD_STARTS for field in starts)


def colour_of(herd: Herd) -> int:
    return herd // HERDS_PER_COLOUR


def herds_of(colour: int) -> range:
    return range(colour * HERDS_PER_COLOUR, (colour + 1) * HERDS_PER_COLOUR)


@mypyc_attr(serializable=True, acyclic=True)
class Holders(FieldSet):
    """`holders[field]` is what stands there. As a set, it has the fields that are not free."""

    def __init__(self) -> None:
        super().__init__(())
        self._by_field = [FREE] * len(NAMES)

    def __getitem__(self, field: Field) -> int:
        return self._by_field[field]

    def __setitem__(self, field: Field, holder: int) -> None:
        if (holder == FREE) != (self._by_field[field] == FREE):
            self.flip(field)
        self._by_field[field] = holder

    def held_by(self, holder: int, fields: tuple[Field, ...]) -> list[Field]:
        return [field for field in fields if self._by_field[field] == holder]

    def copy(self) -> Holders:
        twin = Holders.__new__(Holders)
        twin.low, twin.high = self.low, self.high
        twin._by_field = self._by_field.copy()
        return twin


@mypyc_attr(serializable=True)
class Board:
    def __init__(self, players: int) -> None:
        self.holders = Holders()
        self.herds: dict[Field, Herd] = {}
        self.cowboys: list[list[Field]] = [[] for _ in range(players)]  # Ascending.
        for herd, field in enumerate(FIRST_FIELDS):
            self.put_herd(field, herd)
        for seat in range(players):
            for hat in HATS[seat]:
                self.put_cowboy(hat, seat)

    def copy(self) -> Board:
        twin = Board.__new__(Board)
        twin.holders = self.holders.copy()
        twin.herds = self.herds.copy()
        twin.cowboys = [fields.copy() for fields in self.cowboys]
        return twin

    def put_herd(self, field: Field, herd: Herd) -> None:
        self.herds[field] = herd
        self.holders[field] = HERD

    def take_herd(self, field: Field) -> Herd:
        self.holders[field] = FREE
        return self.herds.pop(field)

    def put_cowboy(self, field: Field, seat: int) -> None:
        insort(self.cowboys[seat], field)
        self.holders[field] = seat

    def take_cowboy(self, field: Field, seat: int) -> None:
        self.cowboys[seat].remove(field)
        self.holders[field] = FREE

    def is_free(self, field: Field) -> bool:
        return not self.holders.has(field)

    def cowboy_at(self, field: Field) -> int | None:
        """The seat whose cowboy stands there."""
        holder = self.holders[field]
        return holder if holder >= 0 else None

    def herds_on(self, pasture: int) -> list[Field]:
        return self.holders.held_by(HERD, PASTURE_FIELDS[pasture])

    def occupied(self) -> list[Field]:
        return [field for field in range(len(NAMES)) if self.holders[field] != FREE]

    def free(self, fields: tuple[Field, ...]) -> list[Field]:
        return self.holders.held_by(FREE, fields)
