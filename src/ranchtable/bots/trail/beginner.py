"""The level `easy` on the trail. It picks horses at a whim, and leaves the players' own alone."""

from random import Random

from ranchtable.bots.trail import policy
from ranchtable.core.numbers import pick
from ranchtable.games.trail.rules.buying import Buy
from ranchtable.games.trail.rules.riding import BACK, FORWARD, ChooseDirection, path
from ranchtable.games.trail.rules.swapping import Swap
from ranchtable.games.trail.rules.taking import Take
from ranchtable.games.trail.state import TrailState


def choose(world: TrailState, seat: int, rng: Random) -> int:
    tempting = _tempting(world, seat)
    return pick(rng, tempting) if tempting else policy.choose(world, seat, rng)


def _tempting(world: TrailState, seat: int) -> list[int]:
    step, notation, legal = world.step, world.game.notation, world.actions_for(seat)
    if isinstance(step, ChooseDirection):
        turns_back = notation.back in legal and _is_foal(world, BACK) > _is_foal(world, FORWARD)
        return [notation.back if turns_back else notation.forward]
    if not isinstance(step, (Buy, Take, Swap)):
        return []
    verb = notation.buy if isinstance(step, Buy) else notation.take
    horses = [verb.of(card) for card in world.display.cards()] + [notation.buy_foal]
    return [a for a in legal if a in horses] or [a for a in legal if a == notation.pass_]


def _is_foal(world: TrailState, direction: int) -> bool:
    is_foal_field = world.game.effects[path(world, direction)[-1]] == "foal"
    return is_foal_field and bool(world.foals.drawable())
