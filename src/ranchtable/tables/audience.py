"""The devices that are at a table right now, and all that a table tells them."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, Protocol, TypeAlias

import orjson
from pydantic_core import to_jsonable_python
from typing_extensions import TypedDict

from ranchtable.tables.access import Grant
from ranchtable.tables.listing import TableInfo
from ranchtable.tables.match import Match, Refused
from ranchtable.tables.notes import Note
from ranchtable.tables.screen import Moment, Move, Position, Screen
from ranchtable.tables.setup import Seat, Setup, Spectator
from ranchtable.tables.storage.notices import Presence
from ranchtable.text.message import Message


class Welcome(TypedDict):
    type: Literal["welcome"]
    table: TableInfo
    family: str
    content: dict[str, Any]
    seats: list[int]
    notes: list[Note]


class Company(TypedDict):
    """Who sits at the table, and which of the seats have a device connected.

    `spectators` counts the connected devices without a seat, and `admitted` is who may watch.
    """

    type: Literal["company"]
    seats: list[Seat]
    present: list[int]
    spectators: int
    admitted: list[Spectator]
    spectators_chat: bool
    rematch: str | None


class Noted(TypedDict):
    type: Literal["note"]
    note: Note


class Hint(TypedDict):
    type: Literal["hint"]
    seat: int
    decision: int
    move: Move


News: TypeAlias = Welcome | Position | Company | Noted | Hint


def as_text(message: object) -> str:
    """Three times as fast as pydantic, which is left its own models."""
    return orjson.dumps(message, to_jsonable_python, orjson.OPT_UTC_Z).decode()


class Watcher(Protocol):
    """The far end of a screen. None of these may block."""

    def send(self, text: str) -> None: ...

    def warn(self, reason: Message) -> None: ...

    def drop(self) -> None:
        """It has lost its place. Connecting again finds out what became of the table or seat."""


class Audience:
    """Whatever several watchers get is built and serialised once."""

    def __init__(self) -> None:
        self._screens: dict[Watcher, Screen] = {}
        self._grants: dict[Watcher, Sequence[Grant]] = {}

    def __len__(self) -> int:
        return len(self._screens)

    def here(self) -> Presence:
        held = [screen.seats for screen in self._screens.values()]
        return Presence(frozenset[int]().union(*held), held.count(frozenset()))

    def tokens(self) -> set[str]:
        return {grant.token for grants in self._grants.values() for grant in grants}

    def add(self, watcher: Watcher, screen: Screen, grants: Sequence[Grant]) -> None:
        if len(screen.seats) <= 1:  # It cannot switch views, so all such screens stay alike.
            screen = next((s for s in self._screens.values() if s.seats == screen.seats), screen)
        self._screens[watcher], self._grants[watcher] = screen, grants
        watcher.send(as_text(screen.whole()))

    def remove(self, watcher: Watcher) -> bool:
        self._grants.pop(watcher, None)
        return self._screens.pop(watcher, None) is not None

    def screen_of(self, watcher: Watcher) -> Screen:
        """A watcher that was dropped may still be sending, and is refused here."""
        if watcher not in self._screens:
            raise Refused(Message("refused-not-your-seat"))
        return self._screens[watcher]

    def grants_of(self, watcher: Watcher) -> Sequence[Grant]:
        return self._grants[watcher]

    def drop(self, has_ended: Callable[[Grant], bool]) -> None:
        """All who came with such a token."""
        for watcher, grants in list(self._grants.items()):
            if any(map(has_ended, grants)):
                self.remove(watcher)
                watcher.drop()

    def show_position(self, match: Match) -> None:
        texts: dict[Screen, str] = {}
        moment = Moment(match)
        for watcher, screen in self._screens.items():
            if screen not in texts:
                texts[screen] = as_text(screen.update(moment))
            watcher.send(texts[screen])

    def show_company(self, setup: Setup, presence: Presence) -> None:
        self.tell(
            Company(
                type="company",
                seats=setup.seats,
                present=sorted(presence.seats),
                spectators=presence.spectators,
                admitted=setup.spectators,
                spectators_chat=setup.spectators_chat,
                rematch=setup.rematch,
            )
        )

    def tell(self, news: News) -> None:
        text = as_text(news)
        for watcher in self._screens:
            watcher.send(text)

    def warn(self, reason: Message) -> None:
        for watcher in self._screens:
            watcher.warn(reason)
