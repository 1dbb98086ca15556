"""What Abilene's lesson speaks of, besides fields and players."""

from typing import Final, Literal

from typing_extensions import TypeAliasType

from ranchtable.core.parts.subjects import Look, Subjects
from ranchtable.games.abilene.rules.fields import PASTURES

AbileneSubject = TypeAliasType(
    "AbileneSubject", Literal["pasture", "market", "sale", "duel", "badges", "bulb"]
)

_the: Final = Subjects[AbileneSubject]()

MARKET: Final = _the("market")
SALE: Final = _the("sale")
DUEL: Final = _the("duel")
BADGES: Final = _the("badges")
BULB: Final = _the("bulb")


def pasture(seat: int) -> Look:
    return _the("pasture", PASTURES[seat])
