"""The devices that are at a table right now, and all that a table tells them."""

from typing import Any, Literal, Protocol, TypeAlias

from typing_extensions import TypedDict

from ranchtable.tables.listing import TableInfo
from ranchtable.tables.match import Refused
from ranchtable.tables.notes import Note
from ranchtable.tables.screen import Move, Position, Screen
from ranchtable.tables.setup import Seat, Setup
from ranchtable.text.message import Message


class Welcome(TypedDict):
    type: Literal["welcome"]
    table: TableInfo
    family: str
    content: dict[str, Any]
    seats: list[int]
    notes: list[Note]


class Company(TypedDict):
    """Who sits at the table, and which of the seats have a device connected."""

    type: Literal["company"]
    seats: list[Seat]
    present: list[int]
    spectators: int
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


class Watcher(Protocol):
    """The far end of a screen. None of these may block."""

    def tell(self, news: News) -> None: ...

    def warn(self, reason: Message) -> None: ...

    def drop(self) -> None:
        """It has lost its place. Connecting again finds out what became of the table or seat."""


class Audience:
    def __init__(self) -> None:
        self._screens: dict[Watcher, Screen] = {}

    def __len__(self) -> int:
        return len(self._screens)

    def add(self, watcher: Watcher, screen: Screen) -> None:
        self._screens[watcher] = screen
        watcher.tell(screen.whole())

    def remove(self, watcher: Watcher) -> bool:
        return self._screens.pop(watcher, None) is not None

    def screen_of(self, watcher: Watcher) -> Screen:
        """A watcher that was dropped may still be sending, and is refused here."""
        if watcher not in self._screens:
            raise Refused(Message("refused-not-your-seat"))
        return self._screens[watcher]

    def drop(self, seat: int | None = None) -> None:
        """Send away all who hold this seat, or everybody."""
        for watcher, screen in list(self._screens.items()):
            if seat is None or seat in screen.seats:
                self.remove(watcher)
                watcher.drop()

    def show_position(self) -> None:
        for watcher, screen in self._screens.items():
            watcher.tell(screen.update())

    def show_company(self, setup: Setup) -> None:
        held = [screen.seats for screen in self._screens.values()]
        self.tell(
            Company(
                type="company",
                seats=setup.seats,
                present=sorted(frozenset[int]().union(*held)),
                spectators=held.count(frozenset()),
                rematch=setup.rematch,
            )
        )

    def tell(self, news: News) -> None:
        for watcher in self._screens:
            watcher.tell(news)

    def warn(self, reason: Message) -> None:
        for watcher in self._screens:
            watcher.warn(reason)
