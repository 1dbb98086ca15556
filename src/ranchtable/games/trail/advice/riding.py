"""What speaks for riding forward or back: the field there, or the one that it avoids."""

from collections.abc import Iterator

from ranchtable.core.parts.reasons import Merit
from ranchtable.games.horses.advice.cards import worth
from ranchtable.games.horses.rules.cards import best_dice
from ranchtable.games.trail.rules.buying import price_of
from ranchtable.games.trail.rules.obstacles import horse_for
from ranchtable.games.trail.rules.riding import BACK, FORWARD, path
from ranchtable.games.trail.state import TrailState
from ranchtable.text.message import Message


def forward(world: TrailState, seat: int, action: int) -> Iterator[Merit]:
    yield from _landing(world, seat, path(world, FORWARD)[-1])
    if world.game.notation.back in world.legal_actions(seat):
        yield from _avoiding(world, seat, path(world, BACK)[-1])
    yield Merit(Message("trail-because-forward", count=world.back_moves[seat]))


def back(world: TrailState, seat: int, action: int) -> Iterator[Merit]:
    ahead = path(world, FORWARD)[-1]
    if ahead == world.game.finish and _lead(world, seat) < 0:
        yield Merit(Message("trail-because-behind"))
    yield from _landing(world, seat, path(world, BACK)[-1])
    yield from _avoiding(world, seat, ahead)
    yield Merit(Message("trail-because-back"))


def _lead(world: TrailState, seat: int) -> int:
    scores = world.scores()
    return scores.pop(seat) - max(scores)


def _avoiding(world: TrailState, seat: int, place: int) -> Iterator[Merit]:
    terrain = world.game.trail[place].terrain
    if world.game.effects[place] == "obstacle" and horse_for(world, seat, terrain) is None:
        yield Merit(Message("trail-because-avoids"))


def _landing(world: TrailState, seat: int, place: int) -> Iterator[Merit]:
    game, herd, display = world.game, world.owned[seat], world.display.cards()
    field, horses = game.trail[place], game.horses
    affordable = [card for card in display if price_of(world, card) <= world.carrots[seat]]
    match game.effects[place]:
        case "finish" if _lead(world, seat) > 0:
            yield Merit(Message("trail-because-finish"))
        case "foal" if world.foals.drawable():
            yield Merit(Message("trail-because-foal"))
        case "carrots":
            yield Merit(Message("trail-because-carrots", carrots=field.carrots), field.carrots)
        case "buy" | "market" if affordable:
            card = max(affordable, key=lambda each: worth(world, seat, each, herd))
            points = worth(world, seat, card, herd)
            yield Merit(
                Message("trail-because-shop", horse=horses[card].name, points=points), points
            )
        case "market" if (
            world.foals.drawable() and world.carrots[seat] >= game.numbers["foal_price"]
        ):
            yield Merit(Message("trail-because-foal-for-sale"))
        case "raffle" | "paid-raffle" if display:
            yield Merit(Message("trail-because-raffle"))
        case "show" if dice := best_dice(horses, herd)[field.discipline]:
            prize = game.numbers["show_carrots"]
            yield Merit(Message("trail-because-show", dice=dice, carrots=prize), dice)
        case "obstacle" if (helper := horse_for(world, seat, field.terrain)) is not None:
            prize = game.numbers["obstacle_reward"]
            yield Merit(Message("trail-because-clears", horse=horses[helper].name, carrots=prize))
        case "swap" if herd and display:
            yield Merit(Message("trail-because-swap"))
