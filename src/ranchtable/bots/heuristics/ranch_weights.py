"""What things are worth to the Fantasy Ranch bot, in points at the end of the game."""

from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Weights:
    # The first of each good. Further ones are worth ever less, as few turns are left to spend them.
    carrot: float = 0.3
    boot: float = 0.2
    carrots_a_turn: float = 5.0
    boots_a_turn: float = 3.0

    prize_good: float = 0.15
    prize_horse: float = 2.2
    rival_dice: float = 0.1  # That each rival adds to a discipline in a round.

    stable_place: float = 0.6
    area_place: float = 0.2
    lonely_share: float = 0.5  # Of its points, while a horse may still find a friend.
    terrain_mate: float = 0.3  # In the draft, for a horse that can share an area.

    card_in_hand: float = 0.25
    early_sale: float = 0.3  # Against selling before the room or the carrots are needed.
    # Added to each main action of the kind. Minus infinity rules it out.
    buying: float = 0.0
    unlocking: float = 0.0


WEIGHTS: Final = {
    "ranch-greenhorn": Weights(),
    "ranch-wrangler": Weights(),
    "ranch-boss": Weights(),
}
