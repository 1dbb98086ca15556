"""The game's last sale, worked out over all the ways in which it can be guessed."""

from ranchtable.bots.abilene.bluffing import Stakes
from ranchtable.games.abilene.rules.health import chance_of_sick
from ranchtable.games.abilene.rules.sales import Guess
from ranchtable.games.abilene.state import AbileneState


def reckon_last_sale(world: AbileneState, seat: int) -> tuple[float, float]:
    """The seat's chance of winning, and the lead over its best rival to expect, in dollars."""
    guess = world.step
    assert isinstance(guess, Guess)
    sale, stakes, chance, lead = guess.sale, Stakes(world, seat, 0.0), 0.0, 0.0
    sick = chance_of_sick(world, seat, sale.herd)
    for is_sick in (False, True):
        reward = sale.stake if is_sick or world.game.believed_pays else 0
        for doubters in range(1 << len(guess.seats)):
            scores, odds = world.scores(), sick if is_sick else 1 - sick
            scores[sale.seller] += sale.price
            for place, guesser in enumerate(guess.seats):
                doubts = bool(doubters >> place & 1)
                doubting = stakes.chance_of_doubt(guesser, sale.seller, sale.herd, is_sick)
                odds *= doubting if doubts else 1 - doubting
                won = reward if doubts == is_sick else -sale.stake
                scores[guesser] += won
                scores[sale.seller] -= won
            own = scores.pop(seat)
            chance += odds * (own >= max(scores)) / (1 + scores.count(own))
            lead += odds * (own - max(scores))
    return chance, lead
