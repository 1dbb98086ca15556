"""What Fantasy Ranch's lessons speak of, besides what all lessons with horses do."""

from typing import Final, Literal

from typing_extensions import TypeAliasType

from ranchtable.core.parts.lesson import LEARNER
from ranchtable.core.parts.subjects import Subjects
from ranchtable.games.horses.guide.subjects import HorseSubject
from ranchtable.games.ranch.rules.land import LETTERS

RanchSubject = TypeAliasType(
    "RanchSubject",
    HorseSubject
    | Literal[
        "tile",
        "tile-to-place",
        "schedule",
        "round",
        "draft",
        "bonus-cards",
        "employees",
        "choice-of-goods",
    ],
)

_the: Final = Subjects[RanchSubject]()

OWN_TILE: Final = _the("tile", LETTERS[LEARNER])
TILE_TO_PLACE: Final = _the("tile-to-place")
SCHEDULE: Final = _the("schedule")
THIS_ROUND: Final = _the("round")
DRAFT: Final = _the("draft")
BONUS_CARDS: Final = _the("bonus-cards")
EMPLOYEES: Final = _the("employees")
CHOICE_OF_GOODS: Final = _the("choice-of-goods")
