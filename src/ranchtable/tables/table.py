"""A match with one writer: each change is stored, then applied, then shown."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from time import monotonic
from typing import Final, NamedTuple

from ranchtable.tables.access import Access, Grant, Role
from ranchtable.tables.audience import Audience, Hint, Noted, Watcher, Welcome
from ranchtable.tables.crew import Crew
from ranchtable.tables.hints import Hints
from ranchtable.tables.listing import TableInfo, table_info
from ranchtable.tables.match import ChanceSource, Entry, Match, Refused
from ranchtable.tables.notes import Note, NoteKind
from ranchtable.tables.replay import Replay
from ranchtable.tables.screen import Screen, move_of
from ranchtable.tables.setup import Setup
from ranchtable.tables.storage.store import Conflict, DiskFull, Reseating, StorageError, Store
from ranchtable.tables.thinking import Thinking
from ranchtable.text.message import Message

RETRY_SECONDS: Final = 2
logger = logging.getLogger(__name__)


class Change(NamedTuple):
    """A new setup, and its announcement. It ends the seat's tokens that have a `void` role."""

    kind: NoteKind
    seat: int | None
    setup: Setup
    void: Sequence[Role] = ()
    grants: Sequence[Grant] = ()


def why_not_stored(error: StorageError) -> Message:
    logger.error("%s", error)  # It names a path, which is for the owner alone.
    return Message("refused-disk-full" if isinstance(error, DiskFull) else "refused-not-stored")


class Table:
    def __init__(
        self,
        table_id: str,
        setup: Setup,
        match: Match,
        updated_at: datetime,
        store: Store,
        chance: ChanceSource,
        thinking: Thinking,
    ) -> None:
        self.id = table_id
        self.setup = setup
        self.match = match
        self.store = store
        self.chance = chance
        self.audience = Audience()
        self.is_closed = False
        self.last_used = monotonic()
        self._updated_at = updated_at
        self._last_note = max((note["number"] for note in store.notes(table_id)), default=0)
        self._crew = Crew(setup.bots, thinking, self.play_on)
        self._hints = Hints(thinking)
        self._hinted_in: dict[int, int] = {}  # By seat, the last turn in which a hint was noted.
        self._writer = asyncio.Lock()
        self._autoplay: asyncio.Task[None] | None = None
        self._replay: tuple[int, Replay] | None = None

    def info(self) -> TableInfo:
        return table_info(self.id, self.setup, self.match.progress(), self._updated_at)

    def replay(self) -> Replay:
        """The game so far. It stays as it is when the match goes on."""
        if self._replay is None or self._replay[0] != self.match.version:
            self._replay = self.match.version, Replay(self.match.record)
        return self._replay[1]

    # Coming and going

    async def join(self, watcher: Watcher, tokens: Sequence[str]) -> None:
        async with self.writing(*tokens) as grants:
            held = Access.to(self.id, grants).seat_tokens
            if set(tokens) - {g.token for g in grants if (g.role, g.table) == ("seat", self.id)}:
                raise Refused(Message("refused-bad-token"))
            notes, game = await asyncio.to_thread(self.store.notes, self.id), self.match.state.game
            watcher.tell(
                Welcome(
                    type="welcome",
                    table=self.info(),
                    family=game.family,
                    content=dict(game.content()),
                    seats=sorted(held),
                    notes=notes,
                )
            )
            # Where players must remember their secrets, a hint would remember for them.
            hints = self.setup.hints and game.rewards_skill and game.allows_second_look()
            self.audience.add(watcher, Screen(self.match, frozenset(held), hints))
            self.audience.show_company(self.setup)
        self.play_on()

    def leave(self, watcher: Watcher) -> None:
        self.last_used = monotonic()
        if self.audience.remove(watcher):
            self.audience.show_company(self.setup)

    def is_idle(self, seconds: float) -> bool:
        is_playing = self._autoplay is not None and not self._autoplay.done()
        is_in_use = is_playing or self._crew.is_thinking() or self._writer.locked()
        return not (is_in_use or self.audience) and monotonic() - self.last_used >= seconds

    def close(self) -> None:
        self.is_closed = True
        self._crew.dismiss()
        self.audience.drop()

    # Changes

    @asynccontextmanager
    async def writing(self, *tokens: str) -> AsyncIterator[list[Grant]]:
        """Be the one writer, with what the tokens allow. None of them can end meanwhile."""
        async with self._writer:
            if self.is_closed:
                raise Refused(Message("refused-stale"))
            try:
                yield await asyncio.to_thread(self.store.grants, tokens) if tokens else []
            except Conflict:
                self.close()
                raise Refused(Message("refused-stale")) from None

    async def answer(
        self, watcher: Watcher, seat: int, decision: int, make_entry: Callable[[Match], Entry]
    ) -> None:
        """Land a person's answer to the decision that it names, or raise and change nothing."""
        async with self.writing():
            self.audience.screen_of(watcher).check_holds(seat)
            if decision != self.match.decision_ids[seat]:
                raise Refused(Message("refused-stale"))
            await self._commit(make_entry(self.match))
            self._crew.take_breath()
        self.play_on()

    async def hint(self, watcher: Watcher, seat: int, decision: int) -> None:
        """Tells this watcher alone. The table goes on meanwhile, so all is checked again."""
        self.audience.screen_of(watcher).check_may_hint(seat, decision)
        action = await self._hints.action_for(self.match, seat)
        async with self.writing():
            self.audience.screen_of(watcher).check_may_hint(seat, decision)
            state, seats = self.match.state, self.setup.seats
            has_rivals = sum(not each.bot for each in seats) > 1
            if has_rivals and self._hinted_in.get(seat) != state.turn:
                await self._note("hint", seat, seats[seat].name, "")
                self._hinted_in[seat] = state.turn
            # A shared screen may have been handed back while the note was stored.
            self.audience.screen_of(watcher).check_may_hint(seat, decision)
            move = move_of(state, seat, action)
            watcher.tell(Hint(type="hint", seat=seat, decision=decision, move=move))

    async def say(self, watcher: Watcher, speaker: int | str, text: str) -> None:
        """A line of chat, from a seat or from a spectator of this name."""
        async with self.writing():
            screen = self.audience.screen_of(watcher)
            if isinstance(speaker, str):
                await self._note("chat", None, speaker, text)
            else:
                screen.check_holds(speaker)
                await self._note("chat", speaker, self.setup.seats[speaker].name, text)

    async def change(self, change: Change) -> None:
        """Only while `writing`."""
        kind, seat, setup, void, grants = change
        trial = self.match.trial()
        trial.people = setup.people
        ended = [] if seat is None else [(role, seat) for role in void]
        reseating = Reseating(setup.model_dump_json(), trial.progress(), ended, grants)
        await self._note(kind, seat, "" if seat is None else setup.seats[seat].name, "", reseating)
        self.setup = setup
        self._crew.seat(setup.bots)
        if "seat" in void:
            self.audience.drop(seat)
        self.audience.show_company(setup)
        if self.match.people != setup.people:
            self.match.people = setup.people
            self.audience.show_position()
        self.play_on()

    async def _note(
        self,
        kind: NoteKind,
        seat: int | None,
        name: str,
        text: str,
        reseating: Reseating | None = None,
    ) -> None:
        number, now = self._last_note + 1, datetime.now(UTC)
        note = Note(number=number, kind=kind, seat=seat, name=name, text=text, at=now)
        await asyncio.to_thread(self.store.add_note, self.id, note, reseating)
        self._last_note = number
        self.audience.tell(Noted(type="note", note=note))

    async def _commit(self, entry: Entry) -> None:
        trial = self.match.trial()
        trial.enter(entry)  # So that a journal never holds what cannot be replayed.
        await asyncio.to_thread(self.store.append, self.id, trial.version, entry, trial.progress())
        self.match.enter(entry)
        self._updated_at = datetime.now(UTC)
        self.audience.show_position()

    # Bots, draws and forced moves

    def play_on(self) -> None:
        if self._autoplay is None or self._autoplay.done():
            self._autoplay = asyncio.create_task(self._play_automatically())

    async def _play_automatically(self) -> None:
        """Each screen shows them at its own pace. A bot that thinks calls `play_on` when done."""
        while True:
            try:
                async with self.writing():
                    entry = self.match.automatic(self.chance, self._crew.ready_for(self.match))
                    if entry is None:
                        return
                    await self._commit(entry)
            except Refused:
                return
            except StorageError as error:
                self.audience.warn(why_not_stored(error))
                if not self.audience:
                    return
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("A bot or a draw failed in a game of %s", self.setup.mode)
                self.audience.warn(Message("refused-broken"))
                return
