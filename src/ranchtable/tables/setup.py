"""Who sits at a table and what is played there."""

import unicodedata
from typing import Annotated, Any, Final, Literal, TypeAlias, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints

from ranchtable.core.errors import InputError
from ranchtable.core.game import Game
from ranchtable.core.options import OptionValue
from ranchtable.core.registry import find_mode

Colour: TypeAlias = Literal["red", "blue", "yellow", "green", "purple", "orange"]
COLOURS: Final[tuple[Colour, ...]] = get_args(Colour)
MAX_NAME_LENGTH: Final = 24


def _one_line(name: str) -> str:
    if any(unicodedata.category(letter) in ("Cc", "Zl", "Zp") for letter in name):
        raise ValueError("a name is one line of text")
    return name


class Seat(BaseModel):
    """Name, colour and figure are looks only, so they belong to the table, not the game (G7)."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME_LENGTH),
        AfterValidator(_one_line),
    ]
    colour: Colour
    bot: str | None = None
    figure: Annotated[str, StringConstraints(pattern="^[a-z]{1,16}$")] | None = None


class Setup(BaseModel):
    """Stored with each table, so a field may be added but never changed."""

    mode: str
    rules: int
    options: dict[str, OptionValue]
    pack: dict[str, Any] | None
    seats: list[Seat]
    shuffled: bool

    @property
    def people(self) -> frozenset[int]:
        return frozenset(number for number, seat in enumerate(self.seats) if seat.bot is None)

    def load_game(self) -> Game:
        mode = find_mode(self.mode)
        if self.rules > mode.rules_version:
            raise InputError(f"This game has rules version {self.rules}. Please update Ranchtable.")
        return mode(len(self.seats), self.options, self.pack)
