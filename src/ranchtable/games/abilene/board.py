"""Where the herds and cowboys stand (A3, A6)."""

from __future__ import annotations

from typing import Final, TypeAlias

from ranchtable.games.abilene.fields import HATS, HERD_STARTS, PASTURE_FIELDS, Field

# A herd is numbered by the field on which it began, which everybody saw.
Herd: TypeAlias = int

HERDS_PER_COLOUR: Final = 9
FIRST_FIELDS: Final = tuple(field for starts in HERD_STARTS for field in starts)


def colour_of(herd: Herd) -> int:
    return herd // HERDS_PER_COLOUR


def herds_of(colour: int) -> range:
    return range(colour * HERDS_PER_COLOUR, (colour + 1) * HERDS_PER_COLOUR)


class Board:
    """`occupied`, `herd_fields` and each of `cowboys` are sets of fields."""

    __slots__ = ("cowboys", "herd_fields", "herds", "occupied")

    def __init__(self, players: int) -> None:
        self.herds: dict[Field, Herd] = {}
        self.herd_fields = 0
        self.cowboys = [0] * players
        self.occupied = 0
        for herd, field in enumerate(FIRST_FIELDS):
            self.put_herd(field, herd)
        for seat in range(players):
            for hat in HATS[seat]:
                self.put_cowboy(hat, seat)

    def copy(self) -> Board:
        twin = object.__new__(Board)
        twin.herds = self.herds.copy()
        twin.herd_fields = self.herd_fields
        twin.cowboys = self.cowboys.copy()
        twin.occupied = self.occupied
        return twin

    def put_herd(self, field: Field, herd: Herd) -> None:
        self.herds[field] = herd
        self.herd_fields |= 1 << field
        self.occupied |= 1 << field

    def take_herd(self, field: Field) -> Herd:
        self.herd_fields ^= 1 << field
        self.occupied ^= 1 << field
        return self.herds.pop(field)

    def put_cowboy(self, field: Field, seat: int) -> None:
        self.cowboys[seat] |= 1 << field
        self.occupied |= 1 << field

    def take_cowboy(self, field: Field, seat: int) -> None:
        self.cowboys[seat] ^= 1 << field
        self.occupied ^= 1 << field

    def cowboy_at(self, field: Field) -> int | None:
        """The seat whose cowboy stands there."""
        return next((seat for seat, men in enumerate(self.cowboys) if men >> field & 1), None)

    def herds_on(self, pasture: int) -> int:
        return self.herd_fields & PASTURE_FIELDS[pasture]

    def free(self, fields: tuple[Field, ...]) -> list[Field]:
        return [field for field in fields if not self.occupied >> field & 1]
