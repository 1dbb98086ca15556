"""What happens on the field where a rider stops. The level says which effect it has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.core.steps import Step
from ranchtable.games.horses.rules.shows import hold_show
from ranchtable.games.trail.rules.buying import Buy, Market
from ranchtable.games.trail.rules.contests import (
    Winnings,
    hold_dice_show,
    hold_paid_raffle,
    hold_raffle,
)
from ranchtable.games.trail.rules.obstacles import meet_obstacle
from ranchtable.games.trail.rules.swapping import Give
from ranchtable.games.trail.rules.taking import DrawFoal, Take, take_carrots
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState


def land(state: TrailState, seat: int) -> None:
    game, position = state.game, state.riders[seat]
    field = game.trail[position]
    match game.effects[position]:
        case "dice-show":
            hold_dice_show(state)
        case "swap":
            state.push(Give(seat))
        case "gift":
            state.push(Take(seat, "T7"))
        case "finish":
            state.log(Message("trail-finished", seat=seat, horses=game.finish_prize))
            state.push(*[Take(seat, "T9")] * game.finish_prize, _End())
        case "show":
            prize = Winnings("T14", horse=False, carrots=game.numbers["show_carrots"])
            hold_show(state, "T14", field.discipline, seat, prize)
        case "market":
            state.push(Market(seat))
        case "buy":
            state.push(Buy(seat))
        case "raffle":
            hold_raffle(state)
        case "foal":
            state.push(DrawFoal(seat))
        case "carrots":
            take_carrots(state, seat, field.carrots)
        case "obstacle":
            meet_obstacle(state, seat, field.terrain)
        case "paid-raffle":
            hold_paid_raffle(state)


class _End(Step["TrailState"]):
    def run(self, state: TrailState) -> None:
        state.end_game()
