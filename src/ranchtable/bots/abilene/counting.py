"""What the count of sick herds says about one herd."""

from ranchtable.games.abilene.rules.board import HERDS_PER_COLOUR, Herd, colour_of
from ranchtable.games.abilene.rules.health import all_of
from ranchtable.games.abilene.rules.notation import SICK_PER_COLOUR
from ranchtable.games.abilene.state import AbileneState


def count_of(world: AbileneState, herd: Herd, seen: int) -> float:
    """The chance that it is sick, for somebody who knows the other herds in `seen`."""
    others = seen & all_of(colour_of(herd)) & ~(1 << herd)
    sick = (world.sick & others).bit_count()
    return (SICK_PER_COLOUR - sick) / (HERDS_PER_COLOUR - others.bit_count())


def gain_by_doubt(world: AbileneState, sick: float) -> float:
    """How many stakes more a doubter can expect than a believer, at this chance."""
    believing = (1 - sick if world.game.believed_pays else 0.0) - sick
    return 2 * sick - 1 - believing
