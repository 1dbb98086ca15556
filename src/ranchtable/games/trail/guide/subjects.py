"""What the Trail Ride's lessons speak of, besides what all lessons with horses do."""

from typing import Final, Literal

from typing_extensions import TypeAliasType

from ranchtable.core.parts.lesson import LEARNER
from ranchtable.core.parts.subjects import Subjects
from ranchtable.games.horses.guide.subjects import HorseSubject

TrailSubject = TypeAliasType("TrailSubject", HorseSubject | Literal["rider", "horses-to-give"])

_the: Final = Subjects[TrailSubject]()

OWN_RIDER: Final = _the("rider", LEARNER)
HORSES_TO_GIVE: Final = _the("horses-to-give")
