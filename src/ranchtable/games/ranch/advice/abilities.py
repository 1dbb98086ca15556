"""What speaks for a bonus card or an employee."""

from collections.abc import Iterator

from ranchtable.core.parts.reasons import Merit
from ranchtable.games.ranch.advice.goods import is_last_round
from ranchtable.games.ranch.advice.openings import openings
from ranchtable.games.ranch.rules.components import Ability
from ranchtable.games.ranch.rules.requirements import progress
from ranchtable.games.ranch.state import RanchState
from ranchtable.text.message import Argument, Message


def _giving(key: str, ability: Ability, **more: Argument) -> Merit:
    sentence = Message(key, None, effect=ability.effect, amount=ability.amount, **more)
    return Merit(sentence, ability.amount, ability.effect)


def _using(world: RanchState, seat: int, action: int, ability: Ability) -> Iterator[Merit]:
    if ability.effect in ("buy_discount", "unlock_discount"):
        yield from openings(world, seat, action)
    yield _giving("ranch-because-ability", ability)


def play(world: RanchState, seat: int, action: int) -> Iterator[Merit]:
    return _using(world, seat, action, world.game.bonus_cards[world.game.notation.play[action]])


def use(world: RanchState, seat: int, action: int) -> Iterator[Merit]:
    employee, _ = world.game.notation.use[action]
    return _using(world, seat, action, world.game.employees[employee])


def hire(world: RanchState, seat: int, action: int) -> Iterator[Merit]:
    employee = world.game.employees[world.game.notation.hire[action]]
    needs, count = employee.requirement, employee.count
    if is_last_round(world):
        yield Merit(Message("ranch-because-last-swap"))
    elif needs is not None and progress(world, seat, needs) < count:
        yield _giving("ranch-because-later", employee, requirement=needs, count=count)
    else:
        yield _giving("ranch-because-next-turn", employee)


def refresh(world: RanchState, seat: int, action: int) -> Iterator[Merit]:
    yield Merit(Message("ranch-because-refresh"))
