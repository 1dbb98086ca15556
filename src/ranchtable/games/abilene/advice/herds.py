"""What speaks for driving a herd, or for penning it in a corral."""

from collections.abc import Iterator

from ranchtable.core.parts.reasons import Merit, after
from ranchtable.games.abilene.advice.reach import (
    danger,
    dice_against,
    exposed,
    reaches_town,
    ready_for_town,
)
from ranchtable.games.abilene.rules.fields import HERD_STARTS, STEPS_TO_TOWN, TOWN
from ranchtable.games.abilene.rules.money import OWN_PRICE
from ranchtable.games.abilene.rules.notation import DRIVE, DRIVES_FROM, PEN
from ranchtable.games.abilene.rules.routes import DRIVE_POINTS
from ranchtable.games.abilene.rules.sales import Sale
from ranchtable.games.abilene.state import AbileneState
from ranchtable.text.message import Message


def sick(world: AbileneState, seat: int, action: int) -> Iterator[Merit]:
    yield Merit(Message("abilene-because-sick"))


def drive(world: AbileneState, seat: int, action: int) -> Iterator[Merit]:
    route, before, then = DRIVE[action], world.board, after(world, seat, action)
    sale, board = Sale(seat, before.herds[route.start]), then.board
    price, was_exposed = sale.price, dice_against(before, seat, route.start)
    if route.end == TOWN:
        if _ends_it_ahead(world, sale):
            yield Merit(Message("abilene-because-last-sale"))
        if was_exposed:
            yield Merit(Message("abilene-because-sale-in-time", amount=price), price)
        yield Merit(Message("abilene-because-sale", amount=price), price)
        return
    left, is_safe = STEPS_TO_TOWN[route.end], not dice_against(board, seat, route.end)
    gain = STEPS_TO_TOWN[route.start] - left
    if was_exposed and is_safe:
        yield Merit(Message("abilene-because-escapes"), price)
    if reaches_town(board, route.end) and not reaches_town(before, route.start):
        yield Merit(Message("abilene-because-in-reach", amount=price), price)
    if ready_for_town(board, seat) - ready_for_town(before, seat) - {route.end}:
        yield Merit(Message("abilene-because-makes-way"))
    if exposed(before, seat) - exposed(board, seat) - {route.start}:
        yield Merit(Message("abilene-because-shields"))
    if gain > 0 and price > OWN_PRICE:
        yield Merit(Message("abilene-because-dear", amount=price), gain)
    if board.free(HERD_STARTS[seat]) and not before.free(HERD_STARTS[seat]):
        yield Merit(Message("abilene-because-frees-corral"))
    if gain > 0 and is_safe:
        yield Merit(Message("abilene-because-safe-headway"), gain)
    if gain > 0:
        yield Merit(Message("abilene-because-headway", steps=left), gain)
    if is_safe:
        yield Merit(Message("abilene-because-safe"))
    if dice_against(board, seat, route.end) < was_exposed:
        yield Merit(Message("abilene-because-harder-to-reach"))
    yield Merit(Message("abilene-because-must-drive"))


def _ends_it_ahead(world: AbileneState, sale: Sale) -> bool:
    """Even if every rival guesses right, and without a loan for that."""
    rivals = world.scores()
    own, net = rivals.pop(sale.seller), sale.price - sale.stake * len(rivals)
    is_last = len(world.sales) + 1 == world.game.herds_to_end
    return is_last and world.cash[sale.seller] + net >= 0 and own + net > max(rivals) + sale.stake


def pen(world: AbileneState, seat: int, action: int) -> Iterator[Merit]:
    board, corral = after(world, seat, action).board, PEN[action]
    risks = [dice_against(world.board, seat, PEN[each]) for each in world.legal_actions(seat)]
    risk = dice_against(board, seat, corral)
    if not risk:
        yield Merit(Message("abilene-because-safe"))
    if risk == min(risks) < max(risks):
        yield Merit(Message("abilene-because-safest-corral"))
    if any(
        STEPS_TO_TOWN[route.end] == STEPS_TO_TOWN[corral] - DRIVE_POINTS
        and board.is_free(route.end)
        and route.is_open(board)
        for route in DRIVES_FROM[corral][DRIVE_POINTS]
    ):
        yield Merit(Message("abilene-because-clear-run"))
    yield Merit(Message("abilene-because-any-corral"))


def safety(world: AbileneState, seat: int, action: int) -> float:
    return -len(exposed(after(world, seat, action).board, seat))


def cover(world: AbileneState, seat: int, action: int) -> float:
    return -danger(after(world, seat, action).board, seat)


def steps_left(world: AbileneState, seat: int, action: int) -> float:
    then = after(world, seat, action)
    return then.points if action in DRIVE and then.turn == world.turn else 0


def headway(world: AbileneState, seat: int, action: int) -> float:
    if action not in DRIVE:
        return 0
    return STEPS_TO_TOWN[DRIVE[action].start] - STEPS_TO_TOWN[DRIVE[action].end]
