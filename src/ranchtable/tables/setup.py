"""Who sits at a table and what is played there."""

import json
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, Final, Literal, Self, TypeAlias, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from ranchtable.core.game import Game
from ranchtable.core.options import OptionValue
from ranchtable.core.registry import find_mode
from ranchtable.tables.bot_names import PLAIN

Colour: TypeAlias = Literal["red", "blue", "yellow", "green", "purple", "orange"]
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
_TURN_TEXT_AROUND: Final = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def _one_line(text: str) -> str:
    """Marks that set the direction of writing go, or they would garble the sentence around it."""
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in text):
        raise ValueError("this must be one line of text")
    kept = (c for c in text if unicodedata.bidirectional(c) not in _TURN_TEXT_AROUND)
    if not (line := "".join(kept).strip()):
        raise ValueError("this must not be empty")
    return line


# A name or a chat message. How long it may be is a server's setting, so that is checked apart.
Line: TypeAlias = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=10_000), AfterValidator(_one_line)
]


class NewSeat(BaseModel):
    """Name, colour and figure are looks only, so they belong to the table, not the game (G7)."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Line
    colour: Colour
    bot: str | None = None
    figure: Annotated[str, StringConstraints(pattern="^[a-z]{1,16}$")] | None = None
    open: bool = False  # Kept for whoever comes with the invitation.


class Seat(NewSeat):
    remote: bool = False  # Taken by a guest or handed over by a link, and so not the host's.
    guest: bool = False  # Taken by somebody who does not hold the host's token.
    stand_in: bool = False  # A bot plays until its person is back.
    stand_in_bot: str = PLAIN


class Spectator(BaseModel):
    number: int
    name: str


class Setup(BaseModel):
    """Stored with each table, so a field may be added but never changed."""

    mode: str
    rules: int
    options: dict[str, OptionValue]
    pack: dict[str, Any] | None
    seats: list[Seat]
    shuffled: bool
    rematch: str | None = None  # The table that followed this one.
    guided: bool = False  # It began with its mode's lesson.
    hints: bool = True  # Its players may ask for them, if the game suits that.
    old_secrets: bool = False  # It began with secrets that its host can read in a record.
    spectators: list[Spectator] = []
    spectators_chat: bool = False

    @classmethod
    def of(
        cls, game: Game, seats: Sequence[Seat], shuffled: bool = False, hints: bool = True
    ) -> Self:
        return cls(
            mode=game.mode,
            rules=game.rules,
            options=game.options,
            pack=game.pack_data(),
            seats=list(seats),
            shuffled=shuffled,
            hints=hints,
        )

    @property
    def bots(self) -> dict[int, str]:
        seats = enumerate(self.seats)
        return {n: seat.bot or seat.stand_in_bot for n, seat in seats if seat.bot or seat.stand_in}

    @property
    def people(self) -> frozenset[int]:
        """The seats that a table waits for."""
        return frozenset(range(len(self.seats))) - self.bots.keys()

    def with_seat(self, number: int, **changes: object) -> Self:
        seats = self.seats.copy()
        seats[number] = seats[number].model_copy(update=changes)
        return self.model_copy(update={"seats": seats})

    def load_game(self) -> Game:
        content = json.dumps([self.options, self.pack])
        return _shared_game(self.mode, len(self.seats), content, self.rules)


@lru_cache(64)
def _shared_game(mode: str, players: int, content: str, rules: int) -> Game:
    """A game never changes, so tables that play the same share one."""
    options, pack = json.loads(content)
    return find_mode(mode)(players, options, pack, rules)
