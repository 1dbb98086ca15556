"""Which actions in Fantasy Ranch have a point. Neither the search nor Easy looks at the others."""

from ranchtable.bots.horses.features import symbol_counts
from ranchtable.games.horses.rules.friendship import SMALLEST_SET
from ranchtable.games.ranch.rules.notation import Good
from ranchtable.games.ranch.rules.unlocking import within_reach
from ranchtable.games.ranch.state import RanchState


def harmless_discards(world: RanchState, seat: int) -> list[int]:
    """Those that part no pair. There may be none."""
    horses, discard, legal = world.game.horses, world.game.notation.discard, world.actions_for(seat)
    counts = symbol_counts(horses, world.running_draft().kept(seat))
    return [action for action in legal if counts[horses[discard[action]].symbol] != SMALLEST_SET]


def is_discount(world: RanchState, action: int) -> bool:
    game, notation = world.game, world.game.notation
    if action in notation.play:
        return game.bonus_cards[notation.play[action]].effect.endswith("discount")
    if action in notation.use:
        return game.employees[notation.use[action][0]].effect.endswith("discount")
    return False


def exchange_helps(world: RanchState, seat: int, given: Good) -> bool:
    """Whether exchanging this good brings a horse, an area or a card within reach."""
    game, wanted = world.game, "boots" if given == "carrots" else "carrots"
    cards = [game.bonus_cards[card] for card in world.hands[seat] + world.bonus_display.cards()]
    needs = [card.count for card in cards if card.requirement == wanted]
    if wanted == "carrots":
        have = world.carrots[seat]
        needs += [game.horses[card].price - world.buy_discount for card in world.display.cards()]
    else:
        have = world.boots[seat]
        saved = world.unlock_discount + world.markers[seat] * game.numbers["marker_discount"]
        needs += [world.land.cost[area] - saved for area in within_reach(world, seat)]
    most = have + world.stock(given)[seat] // game.numbers["exchange_rate"]
    return any(have < need <= most for need in needs)
