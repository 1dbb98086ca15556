"""What the lessons with horses speak of, besides fields and players."""

from typing import Final, Literal

from typing_extensions import TypeAliasType

from ranchtable.core.parts.lesson import LEARNER
from ranchtable.core.parts.subjects import Look, Subjects

HorseSubject = TypeAliasType(
    "HorseSubject", Literal["display", "contest", "goods", "horses", "friends", "horse"]
)

_the: Final = Subjects[HorseSubject]()

DISPLAY: Final = _the("display")
CONTEST: Final = _the("contest")
OWN_GOODS: Final = _the("goods", LEARNER)
OWN_HORSES: Final = _the("horses", LEARNER)
OWN_FRIENDS: Final = _the("friends", LEARNER)


def owned(horse_id: str) -> Look:
    return _the("horse", horse_id)
