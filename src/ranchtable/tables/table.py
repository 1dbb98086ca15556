"""A match with one writer in each process: a change is stored, then applied, then shown."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Coroutine, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import wraps
from time import monotonic
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from ranchtable.tables.access import Grant
from ranchtable.tables.advice.thinking import Thinking
from ranchtable.tables.audience import Audience, Noted
from ranchtable.tables.autoplay import RETRY_SECONDS, Autoplay
from ranchtable.tables.changes import Change
from ranchtable.tables.crew import Crew
from ranchtable.tables.exporting import DAMAGE, enter_all
from ranchtable.tables.guiding import new_match
from ranchtable.tables.hints import Hints
from ranchtable.tables.listing import TableInfo, table_info
from ranchtable.tables.match import ChanceSource, Entry, Match, Progress, Refused
from ranchtable.tables.notes import Note, NoteKind
from ranchtable.tables.peers import Peers
from ranchtable.tables.replay import Replay
from ranchtable.tables.setup import Setup
from ranchtable.tables.storage.errors import Conflict, KinConflict, StorageError
from ranchtable.tables.storage.store import Known, Sequel, Store
from ranchtable.tables.storage.writes import Aside, KinWrite, Write, size_of
from ranchtable.text.message import Message

P = ParamSpec("P")
T = TypeVar("T")


class Venue(NamedTuple):
    """What all tables of a process share."""

    store: Store
    peers: Peers
    thinking: Thinking
    chance: ChanceSource


def as_writer(
    work: Callable[Concatenate["Table", P], Awaitable[T]],
) -> Callable[Concatenate["Table", P], Coroutine[Any, Any, T]]:
    """Runs the function as the table's one writer, and again if another process wrote first.

    So what it has checked, a token above all, still holds when its one write lands.
    """

    @wraps(work)
    async def run(table: "Table", /, *arguments: P.args, **named: P.kwargs) -> T:
        async with table._writer:
            while not table.is_closed:
                try:
                    return await work(table, *arguments, **named)
                except Conflict as conflict:
                    if not await table._catch_up() and not isinstance(conflict, KinConflict):
                        table.close()
            raise Refused(Message("refused-stale"))

    return run


class Table:
    def __init__(self, saved: Sequel, venue: Venue) -> None:
        """Raises one of DAMAGE if what is saved cannot be played."""
        if saved.table.progress is None:
            raise ValueError("its row cannot be read")
        self.id = saved.table.id
        self.setup = Setup.model_validate_json(saved.table.setup)
        self.match = new_match(self.setup)
        enter_all(self.match, saved.journal)
        self.store = venue.store
        self.chance = venue.chance
        self.audience = Audience()
        self.hints = Hints(venue.thinking)
        # Counts what is stored, bots' moves included, against whoever has asked for something last.
        self.charge: Callable[[int], None] = lambda _: None
        self.is_closed = False
        self.last_used = monotonic()
        self.last_note = saved.notes[-1]["number"] if saved.notes else 0
        self._peers = venue.peers
        self._revision = saved.table.revision
        self._updated_at = saved.table.updated_at
        self._writer = asyncio.Lock()
        self._autoplay = Autoplay(self._play_automatically, self.audience)
        self._crew = Crew(self.setup.bots, venue.thinking, self._autoplay.start)
        self._following: set[asyncio.Task[None]] = set()
        self._replay: tuple[int, Replay] | None = None

    def info(self) -> TableInfo:
        return table_info(self.id, self.setup, self.match.progress(), self._updated_at)

    def replay(self) -> Replay:
        """The game so far. It stays as it is when the match goes on."""
        if self._replay is None or self._replay[0] != self.match.version:
            self._replay = self.match.version, Replay(self.match.record)
        return self._replay[1]

    async def grants(self, *tokens: str) -> list[Grant]:
        return await asyncio.to_thread(self.store.grants, tokens) if tokens else []

    def show_company(self) -> None:
        self.audience.show_company(self.setup, self._peers.company(self.id, self.audience.here()))

    def is_idle(self, seconds: float) -> bool:
        is_in_use = self._autoplay.is_busy() or self._crew.is_thinking() or self._writer.locked()
        return not (is_in_use or self.audience) and monotonic() - self.last_used >= seconds

    def close(self) -> None:
        self.is_closed = True
        self._autoplay.close()
        self._crew.dismiss()
        self.audience.drop(lambda _: True)
        self.show_company()

    # Writes. Each is for a function that runs `as_writer`.

    async def enter(self, entry: Entry) -> None:
        """A person's entry. Whatever follows by itself is set going."""
        progress = await self._land(entry)
        self._crew.take_breath()
        if progress.runs_by_itself or self.setup.guided:  # A lesson has moves of its own.
            self.play_on()
        else:
            self._crew.drop_stale(self.match)

    async def add_note(self, kind: NoteKind, seat: int | None, name: str, text: str = "") -> None:
        number, now = self.last_note + 1, datetime.now(UTC)
        note = Note(number=number, kind=kind, seat=seat, name=name, text=text, at=now)
        await self._write(self.match, self._updated_at, Aside(note))
        self._show_note(note)

    async def change(self, change: Change, kin: Sequence[KinWrite] = ()) -> None:
        setup, trial = change.applied_to(self.setup), self.match.trial()
        trial.people = setup.people
        aside = change.as_aside(setup, self.last_note)
        await self._write(trial, datetime.now(UTC) if aside.note else self._updated_at, aside, kin)
        self._peers.nudge(each.table for each in kin)
        self.audience.drop(lambda grant: any(ending.covers(grant) for ending in change.void))
        if aside.note:
            self._show_note(aside.note)
        self._reseat(setup)
        if aside.note:
            self.play_on()

    async def change_with_kin(self, change: Change, reach: Collection[str] | None = None) -> None:
        """At the other tables of the same tokens too. Seats change only at those within `reach`."""
        kin = await asyncio.to_thread(self.store.kin, self.id)
        await self.change(change, [change.carried_to(each, self.setup, reach) for each in kin])

    async def _land(self, entry: Entry) -> Progress:
        trial = self.match.trial()
        trial.enter(entry)  # So that a journal never holds what cannot be replayed.
        progress = await self._write(trial, datetime.now(UTC), entry)
        self.match.enter(entry, trial.state)
        self.audience.show_position(self.match)
        return progress

    async def _write(
        self, after: Match, updated_at: datetime, what: Entry | Aside, kin: Sequence[KinWrite] = ()
    ) -> Progress:
        progress = after.progress()
        write = Write(self.id, self._revision, after.version, progress, updated_at, what, kin)
        await self.store.commit(write)
        self.charge(size_of(what, *(each.what for each in kin)))
        self._revision += 1
        self._updated_at = updated_at
        return progress

    def _show_note(self, note: Note) -> None:
        self.last_note = note["number"]
        self.audience.tell(Noted(type="note", note=note))

    def _reseat(self, setup: Setup) -> None:
        self.setup = setup
        self._crew.seat(setup.bots)
        self.show_company()
        if self.match.people != setup.people:
            self.match.people = setup.people
            self.audience.show_position(self.match)

    # Bots, draws and forced moves

    def play_on(self) -> None:
        self._autoplay.start()

    @as_writer
    async def _play_automatically(self) -> bool:
        """A bot that thinks starts this again when it is done."""
        if self._autoplay.is_standing_by():
            return False
        entry = self.match.automatic(self.chance, self._crew.ready_for(self.match))
        if entry is not None:
            await self._land(entry)
        return entry is not None

    # What other processes write

    def hear_of(self, revision: int | None) -> None:
        """With None, anything may have happened."""
        if revision is None or revision > self._revision:
            task = asyncio.create_task(self._follow(revision))
            self._following.add(task)
            task.add_done_callback(self._following.discard)

    async def refresh(self, revision: int | None = None) -> None:
        async with self._writer:
            if not self.is_closed and (revision is None or revision > self._revision):
                await self._catch_up()

    async def _follow(self, revision: int | None) -> None:
        while True:
            with suppress(StorageError):
                return await self.refresh(revision)
            await asyncio.sleep(RETRY_SECONDS)

    async def _catch_up(self) -> bool:
        """Returns whether there was anything to catch up with."""
        known = Known(self._revision, self.match.version, self.last_note, self.audience.tokens())
        sequel = await asyncio.to_thread(self.store.sequel, self.id, known)
        if sequel is None or sequel.table.revision < known.revision:  # Deleted, or restored.
            self.close()
        elif sequel.table.revision > known.revision:
            try:
                self._take_in(sequel)
            except DAMAGE:  # Opening it again tells the players.
                self.close()
        return self._revision != known.revision

    def _take_in(self, sequel: Sequel) -> None:
        has_asides = sequel.table.revision - self._revision > len(sequel.journal)
        self._revision, self._updated_at = sequel.table.revision, sequel.table.updated_at
        # Before anything is shown, since that may be what the old holder must not see.
        self.audience.drop(lambda grant: grant.token in sequel.ended)
        for note in sequel.notes:
            self._show_note(note)
        setup = Setup.model_validate_json(sequel.table.setup) if has_asides else self.setup
        if sequel.ended or setup != self.setup:
            self._reseat(setup)
        for _ in sequel.journal:
            self.match.enter(sequel.journal[self.match.version + 1])
            self.audience.show_position(self.match)
        self._crew.drop_stale(self.match)
        if self.match.progress().runs_by_itself and (
            sequel.journal or not self._autoplay.is_busy()
        ):
            self._autoplay.stand_by()
