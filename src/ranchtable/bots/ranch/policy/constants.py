"""What things are worth to the Fantasy Ranch bot, in points at the end of the game.

The values were fitted by self-play with the built-in pack, by `benchmarks/fit_ranch_weights.py`.
"""

from dataclasses import dataclass, replace
from typing import Final


@dataclass(frozen=True)
class Weights:
    # The first of each good. Further ones are worth ever less, as few turns are left to spend them.
    carrot: float = 0.28
    boot: float = 0.14
    carrots_a_turn: float = 3.7
    boots_a_turn: float = 1.9

    prize_good: float = 0.24
    prize_horse: float = 1.9
    rival_dice: float = 0.1  # That each rival adds to a discipline in a round.

    stable_place: float = 0.44
    area_place: float = 0.12
    next_area: float = 0.55  # The share of its gain that counts in choosing the first.

    # Added to each purchase and each unlock. Minus infinity rules them out.
    buying: float = -0.05
    unlocking: float = 0.04

    last_sale: float = 0.0  # Against selling in the last turn, for room or for the tie-break.

    # From Wrangler on.
    finding_a_friend: float = 0.38  # The chance for a lonely horse, in a turn.
    full_ranch_step: float = 0.53  # The share of its points that is left for each missing terrain.
    terrain_mate: float = 0.1  # In the draft, for a horse that can share an area.
    card_in_hand: float = 0.48

    # In Boss.
    borrowing: float = 0.07  # Against paying the fee to a rival.
    early_sale: float = 0.7  # Against selling before the room or the carrots are needed.


_GREENHORN: Final = Weights()
_WRANGLER: Final = replace(
    _GREENHORN,
    carrot=0.22,
    boot=0.15,
    carrots_a_turn=3.1,
    boots_a_turn=2.4,
    prize_good=0.14,
    prize_horse=1.4,
    stable_place=0.5,
    area_place=0.17,
    buying=0.13,
    unlocking=0.16,
)
_BOSS: Final = replace(
    _GREENHORN,
    carrot=0.21,
    prize_good=0.06,
    prize_horse=2.2,
    stable_place=0.39,
    area_place=0.14,
    buying=-0.31,
    unlocking=0.5,
    finding_a_friend=0.55,
    full_ranch_step=0.66,
    terrain_mate=0.28,
)
WEIGHTS: Final = {"ranch-greenhorn": _GREENHORN, "ranch-wrangler": _WRANGLER, "ranch-boss": _BOSS}
