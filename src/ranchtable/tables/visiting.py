"""What a connected device does at a table: it joins, answers, asks for hints, chats and leaves."""

import asyncio
from collections.abc import Callable, Sequence
from time import monotonic

from ranchtable.tables.access import ADMITTING, Access, check_admitted, held
from ranchtable.tables.audience import Hint, Watcher, Welcome, as_text
from ranchtable.tables.match import Entry, Refused
from ranchtable.tables.screen import Screen, move_of
from ranchtable.tables.table import Table, as_writer
from ranchtable.text.message import Message


@as_writer
async def join(table: Table, watcher: Watcher, tokens: Sequence[str], room: int) -> None:
    """With `room` devices at the table, only players and the host get in, up to twice as many."""
    grants = [g for g in await table.grants(*tokens) if g.table == table.id and g.role in ADMITTING]
    if set(tokens) - {grant.token for grant in grants}:
        raise Refused(Message("refused-bad-token"))
    check_admitted(table.id, grants)
    is_spectator = all(grant.role == "spectator" for grant in grants)
    if len(table.audience) >= (room if is_spectator else 2 * room):
        raise Refused(Message("refused-table-full", most=room))
    seats, game = Access.to(table.id, grants).seat_tokens, table.match.state.game
    notes = await asyncio.to_thread(table.store.notes, table.id) if table.last_note else []
    welcome = Welcome(
        type="welcome",
        table=table.info(),
        family=game.family,
        content=dict(game.content()),
        seats=sorted(seats),
        notes=[note for note in notes if note["number"] <= table.last_note],
    )
    watcher.send(as_text(welcome))
    # Where players must remember their secrets, a hint would remember for them.
    hints = table.setup.hints and game.rewards_skill and game.allows_second_look()
    table.audience.add(watcher, Screen(table.match, frozenset(seats), hints), grants)
    table.show_company()
    table.play_on()


def leave(table: Table, watcher: Watcher) -> None:
    table.last_used = monotonic()
    if table.audience.remove(watcher):
        table.show_company()


@as_writer
async def answer(
    table: Table, watcher: Watcher, seat: int, decision: int, make_entry: Callable[[], Entry]
) -> None:
    """Land a person's answer to the decision that it names, or raise and change nothing."""
    table.audience.screen_of(watcher).check_is_asked(seat, decision)
    await table.enter(make_entry())


async def hint(table: Table, watcher: Watcher, seat: int, decision: int) -> None:
    """Tells this watcher alone. The table goes on meanwhile, so all is checked again."""
    table.audience.screen_of(watcher).check_may_hint(seat, decision)
    action = await table.hints.action_for(table.match, seat)
    await _give_hint(table, watcher, seat, decision, action)


@as_writer
async def _give_hint(table: Table, watcher: Watcher, seat: int, decision: int, action: int) -> None:
    table.audience.screen_of(watcher).check_may_hint(seat, decision)
    state, seats = table.match.state, table.setup.seats
    has_rivals = sum(not each.bot for each in seats) > 1
    if has_rivals and table.hints.noted_in.get(seat) != state.turn:
        await table.add_note("hint", seat, seats[seat].name)
        table.hints.noted_in[seat] = state.turn
    # A shared screen may have been handed back while the note was stored.
    table.audience.screen_of(watcher).check_may_hint(seat, decision)
    move = move_of(state, seat, action)
    watcher.send(as_text(Hint(type="hint", seat=seat, decision=decision, move=move)))


def speaking_as(table: Table, watcher: Watcher, speaker: int | str) -> tuple[int | None, str]:
    """The seat and the name that a line of chat gets. A spectator keeps the name they came with."""
    screen, setup = table.audience.screen_of(watcher), table.setup
    if isinstance(speaker, int):
        screen.check_holds(speaker)
        return speaker, setup.seats[speaker].name
    grants = table.audience.grants_of(watcher)
    if not (setup.spectators_chat or held(table.id, grants, "host")):
        raise Refused(Message("refused-spectators-quiet"))
    known = (each for each in setup.spectators if held(table.id, grants, "spectator", each.number))
    return None, next((each.name for each in known), speaker)


@as_writer
async def say(table: Table, watcher: Watcher, speaker: int | str, text: str) -> None:
    await table.add_note("chat", *speaking_as(table, watcher, speaker), text)
