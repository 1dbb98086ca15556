"""The Trail Ride's reasons, by the first word of a move."""

from typing import Final

from ranchtable.core.parts.reasons import Reasons
from ranchtable.games.horses.advice.cards import carrots_after, enter, points_after
from ranchtable.games.trail.advice import riding, stops

REASONS: Final = Reasons(
    merits={
        "forward": riding.forward,
        "back": riding.back,
        "enter": enter,
        "take": stops.take,
        "buy": stops.buy,
        "buy-foal": stops.buy_foal,
        "give": stops.give,
        "pay": stops.pay,
        "wait": stops.keep_carrots,
        "join": stops.join,
        "pass": stops.pass_,
    },
    measures={"horses-because-more-points": points_after, "horses-because-carrots": carrots_after},
)
