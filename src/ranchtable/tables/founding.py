"""The ways in which a table starts: anew, from a record, with a guide, or as a rematch."""

import asyncio
import secrets
from collections.abc import Sequence
from datetime import UTC, datetime
from random import SystemRandom

from ranchtable.core.errors import InputError
from ranchtable.core.game import Game
from ranchtable.core.lesson import PLAYERS
from ranchtable.core.record import Record
from ranchtable.core.registry import find_mode
from ranchtable.tables.access import Access, is_host
from ranchtable.tables.bot_names import check_bot, offered_bots
from ranchtable.tables.guiding import GuidedMatch, lesson_for, new_match
from ranchtable.tables.match import Entry, Refused
from ranchtable.tables.seating import hosts_grants
from ranchtable.tables.setup import NewSeat, Seat, Setup
from ranchtable.tables.storage.rows import StoredTable
from ranchtable.tables.storage.store import Store
from ranchtable.tables.storage.writes import Heir
from ranchtable.tables.table import Change, Table, as_writer
from ranchtable.text.message import Message


def found_table(
    store: Store,
    record: Record,
    seats: Sequence[NewSeat],
    shuffle: bool = False,
    hints: bool = True,
) -> Access:
    """A table that goes on where the record ends. For a new game, that has no actions."""
    game = record.game
    _check(seats, game)
    record.replay()  # It names an illegal action by its number.
    setup = Setup.of(game, [Seat(**seat.model_dump()) for seat in seats], shuffle, hints)
    journal = [Entry("action", actor, game.format_action(a)) for actor, a in record.actions]
    if journal:
        journal.append(Entry("end_turn", 0))  # Nobody undoes a move from before this table.
    return _found(store, setup, journal)


def found_guided_table(store: Store, mode: str, name: str) -> Access:
    """One person against the weakest bot, with all that the lesson lays out at first."""
    game = find_mode(mode)(PLAYERS, {}, None)
    if (lesson := lesson_for(game)) is None:
        raise InputError(f"{mode} has no guide.")
    rival = Seat(name=Message("bot-name-blue").render(), colour="blue", bot=offered_bots(game)[0])
    setup = Setup.of(game, [Seat(name=name, colour="red"), rival])
    match, journal = GuidedMatch(game, setup.people, lesson), []
    while entry := match.scripted():
        match.enter(entry)
        journal.append(entry)
    return _found(store, setup.model_copy(update={"guided": True}), journal)


def _found(store: Store, setup: Setup, journal: list[Entry]) -> Access:
    stored = _seated(setup, journal)
    grants = hosts_grants(stored.id, setup.seats)
    store.create(stored, journal, grants)
    return Access.to(stored.id, grants)


@as_writer
async def rematch(table: Table, token: str) -> Access:
    """The same company at a new table, which their tokens open too. A table has only one."""
    grants = await table.grants(token)
    seats = Access.to(table.id, grants).seat_tokens
    if not (seats or is_host(table.id, grants)):
        raise Refused(Message("refused-not-a-player"))
    if not table.match.state.is_over():
        raise Refused(Message("refused-still-running"))
    next_id = table.setup.rematch
    if next_id is None or not await asyncio.to_thread(table.store.tables, [next_id]):
        heir = _heir_to(table)
        next_id = heir.table.id
        setup = table.setup.model_copy(update={"rematch": next_id})
        await table.change(Change("rematch", min(seats, default=None), setup, heir=heir))
    return Access.to(next_id, await table.grants(token))


def _heir_to(table: Table) -> Heir:
    before = table.setup.seats
    seats = [seat.model_copy(update={"stand_in": seat.stand_in and seat.open}) for seat in before]
    setup = Setup.of(table.match.state.game, seats, table.setup.shuffled, table.setup.hints)
    stored = _seated(setup, [])
    colours = [seat.colour for seat in setup.seats]
    return Heir(stored, {number: colours.index(seat.colour) for number, seat in enumerate(before)})


def _seated(setup: Setup, journal: list[Entry]) -> StoredTable:
    """The row of a new table. This shuffles the setup's seats, if it asks for that (G1)."""
    if setup.shuffled:
        SystemRandom().shuffle(setup.seats)
    match = new_match(setup)
    for entry in journal:
        match.enter(entry)
    # Bots wait for the first device, which would else miss their opening moves.
    progress = match.progress()._replace(runs_by_itself=False)
    table_id = secrets.token_urlsafe(12)
    return StoredTable(table_id, setup.mode, setup.model_dump_json(), progress, datetime.now(UTC))


def _check(seats: Sequence[NewSeat], game: Game) -> None:
    if len(seats) != game.players:
        raise InputError(f"This game has {game.players} seats, not {len(seats)}.")
    for seat in seats:
        if seat.bot is not None:
            check_bot(seat.bot, game)
        if seat.bot is not None and seat.open:
            raise InputError("A seat is either a bot's or open for a guest.")
    if len({seat.colour for seat in seats}) < len(seats):
        raise InputError("Each seat needs a colour of its own.")
