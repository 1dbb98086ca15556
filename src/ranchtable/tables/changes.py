"""A change to the people at a table, and what it means for the table's kin.

Kin are the tables that the same tokens open: a game, its rematch, and the rematch of that.
A token that begins or ends at one of them does so at all, in one transaction.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from ranchtable.tables.access import OF_A_SEAT, Ending, Grant
from ranchtable.tables.listing import read_setup
from ranchtable.tables.notes import Note, NoteKind
from ranchtable.tables.setup import Setup
from ranchtable.tables.storage.rows import StoredTable
from ranchtable.tables.storage.writes import Aside, Heir, KinWrite


class Change(NamedTuple):
    """With a `kind` it is announced. `of_seat` and `of_table` are new values in the setup."""

    kind: NoteKind | None = None
    seat: int | None = None
    of_seat: Mapping[str, object] = {}
    of_table: Mapping[str, object] = {}
    void: Sequence[Ending] = ()
    grants: Sequence[Grant] = ()
    heir: Heir | None = None

    def applied_to(self, setup: Setup) -> Setup:
        setup = setup.model_copy(update=self.of_table)
        return setup if self.seat is None else setup.with_seat(self.seat, **self.of_seat)

    def as_aside(self, after: Setup, last_note: int) -> Aside:
        note = None
        if self.kind is not None:
            name, now = "" if self.seat is None else after.seats[self.seat].name, datetime.now(UTC)
            number = last_note + 1
            note = Note(number=number, kind=self.kind, seat=self.seat, name=name, text="", at=now)
        return Aside(note, after.model_dump_json(), self.void, self.grants, self.heir)

    def carried_to(self, kin: StoredTable, here: Setup, reach: Collection[str] | None) -> KinWrite:
        """A seat there is the one of the same colour. `reach` has the tables whose seats change."""
        there = read_setup(kin)
        places = _places(here, there) if there and (reach is None or kin.id in reach) else {}
        void = [
            end._replace(seat=places[end.seat]) if end.role in OF_A_SEAT else end
            for end in self.void
            if end.role not in OF_A_SEAT or end.seat in places
        ]
        grants = [
            new._replace(table=kin.id, seat=places[new.seat] if new.role in OF_A_SEAT else new.seat)
            for new in self.grants
            if new.role not in OF_A_SEAT or new.seat in places
        ]
        if there is None:
            return KinWrite(kin.id, None, Aside(void=void, grants=grants))
        seat = places.get(self.seat)
        is_news = seat is not None and kin.progress is not None and not kin.progress.over
        change = self._replace(kind=self.kind if is_news else None, seat=seat)
        aside = change._replace(void=void, grants=grants).as_aside(change.applied_to(there), 0)
        return KinWrite(kin.id, kin.setup, aside)


def _places(here: Setup, there: Setup) -> dict[int | None, int]:
    alike = {(seat.colour, seat.open): number for number, seat in enumerate(there.seats)}
    seats = {number: (seat.colour, seat.open) for number, seat in enumerate(here.seats)}
    return {number: alike[seat] for number, seat in seats.items() if seat in alike}
