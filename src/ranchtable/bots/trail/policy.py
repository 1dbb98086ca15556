"""Rules of thumb for the Trail Ride. Moves are rated in points gained over the rivals."""

from random import Random
from statistics import fmean
from typing import Final

from ranchtable.bots.search.rating import Rating, best_rated
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.shows import Enter
from ranchtable.games.trail.rules.buying import Buy, Market, price_of
from ranchtable.games.trail.rules.contests import BuyIn
from ranchtable.games.trail.rules.obstacles import PayOrWait, horse_for
from ranchtable.games.trail.rules.riding import ChooseDirection, path
from ranchtable.games.trail.rules.scoring import score_parts
from ranchtable.games.trail.rules.swapping import Give, Swap, on_offer
from ranchtable.games.trail.rules.taking import Take
from ranchtable.games.trail.state import TrailState

AVERAGE_ROLL: Final = 3.5
CARROT_WORTH: Final = 0.4
TURNS_TO_SPEND_CARROTS: Final = 5
SHOW_DIE_WORTH: Final = 0.1  # In carrots.
TURN_WORTH: Final = 0.7
BACK_MOVE_WORTH: Final = 0.5
WIN_WORTH: Final = 100


def choose(world: TrailState, seat: int, rng: Random) -> int:
    return best_rated(world, seat, _Rider(world, seat).rating(), rng)


class _Rider:
    """What things are worth to one seat in one position."""

    def __init__(self, world: TrailState, seat: int) -> None:
        self.world = world
        self.game = world.game
        self.seat = seat
        self.own = world.owned[seat]
        self.turns_left = (self.game.finish - max(world.riders)) / AVERAGE_ROLL
        # Carrots score nothing, so they lose their worth as the finish nears.
        self.carrot = CARROT_WORTH * min(1, self.turns_left / TURNS_TO_SPEND_CARROTS)
        self._worth_now: dict[int, float] = {}

    def rating(self) -> Rating:
        notation, numbers = self.game.notation, self.game.numbers
        match self.world.step:
            case ChooseDirection() as choice:
                return lambda action: self.move(choice.direction(self.world, action))
            case Take():
                return lambda action: self.gain(notation.take[action])
            case Buy():
                return self.purchase
            case Enter() as show:
                return lambda action: show.dice(self.world, notation.enter[action])
            case Give():
                return lambda action: (
                    0 if action == notation.pass_ else self.best_swap(notation.give[action])
                )
            case Swap() as swap:
                return lambda action: self.swap(swap.given, notation.take[action])
            case PayOrWait():
                gain = TURN_WORTH - numbers["obstacle_toll"] * self.carrot
                return lambda action: gain if action == notation.pay else 0
            case BuyIn():
                entrants = len(self.world.running_contest().entrants) + 1
                gain = self.best_gift() / entrants - numbers["raffle_stake"] * self.carrot / 2
                return lambda action: gain if action == notation.join else 0
        raise AssertionError(f"no rule of thumb for {self.world.step}")

    # Horses

    def worth(self, cards: list[Card]) -> float:
        dice = sum([sum(self.game.horses[card].dice) for card in cards])
        return sum(score_parts(self.game, cards).values()) + dice * SHOW_DIE_WORTH * self.carrot

    def change(self, seat: int, gained: Card | None, lost: Card | None) -> float:
        """What it is worth to us if this seat gains and loses these horses."""
        before = self.world.owned[seat]
        after = [card for card in (*before, gained) if card is not None and card != lost]
        weight = 1 if seat == self.seat else -1 / (self.game.players - 1)
        if seat not in self._worth_now:
            self._worth_now[seat] = self.worth(before)
        return weight * (self.worth(after) - self._worth_now[seat])

    def swap(self, given: Card | None, taken: Card) -> float:
        owner = self.world.owner_of(taken)
        theirs = 0 if owner is None else self.change(owner, given, taken)
        return self.change(self.seat, taken, given) + theirs

    def gain(self, card: Card) -> float:
        return self.swap(None, card)

    def best_swap(self, given: Card) -> float:
        return max((self.swap(given, card) for card in on_offer(self.world, self.seat)), default=0)

    def best_gift(self) -> float:
        return max(map(self.gain, self.world.display.cards()), default=0)

    def foal(self) -> float:
        foals = self.world.foals.cards
        return fmean([self.gain(foal) for foal in foals]) if foals else 0

    def purchase(self, action: int) -> float:
        notation = self.game.notation
        if action == notation.pass_:
            return 0
        if action == notation.buy_foal:
            return self.foal() - self.game.numbers["foal_price"] * self.carrot
        card = notation.buy[action]
        cost = price_of(self.world, card) * self.carrot
        paid_to_rival = 0 if card in self.world.display.slots else cost / (self.game.players - 1)
        return self.gain(card) - cost - paid_to_rival

    # Fields

    def move(self, direction: int) -> float:
        """A move back is kept for a better field, while there is time left to use it."""
        field = path(self.world, direction)[-1]
        is_scarce = self.world.back_moves[self.seat] < self.turns_left
        return self.landing(field) - (BACK_MOVE_WORTH if direction < 0 and is_scarce else 0)

    def landing(self, position: int) -> float:
        field, numbers = self.game.trail[position], self.game.numbers
        match self.game.effects[position]:
            case "finish":
                return WIN_WORTH * self.lead_at_the_finish()
            case "carrots":
                return field.carrots * self.carrot
            case "foal":
                return self.foal()
            case "buy" | "market" as effect:
                offers = (Market if effect == "market" else Buy)(self.seat)
                return max(map(self.purchase, offers.actions(self.world, self.seat)), default=0)
            case "swap":
                return max(map(self.best_swap, self.own), default=0)
            case "show":
                return numbers["show_carrots"] * self.carrot * self.edge(field.discipline)
            case "paid-raffle":
                return numbers["raffle_stake"] * self.carrot
            case "obstacle" if horse_for(self.world, self.seat, field.terrain) is not None:
                return numbers["obstacle_reward"] * self.carrot
            case "obstacle":
                return -min(TURN_WORTH, numbers["obstacle_toll"] * self.carrot)
        return 0

    def edge(self, discipline: int) -> float:
        """Roughly our chance in a show, less a rival's."""
        dice = [
            max((self.game.horses[card].dice[discipline] for card in cards), default=0)
            for cards in self.world.owned
        ]
        rival = (sum(dice) - dice[self.seat]) / (self.game.players - 1)
        return (dice[self.seat] - rival) / max(sum(dice), 1)

    def lead_at_the_finish(self) -> int:
        gifts = sorted(self.world.display.cards(), key=self.gain, reverse=True)
        own = score_parts(self.game, self.own + gifts[: self.game.finish_prize])
        rivals = [score for seat, score in enumerate(self.world.scores()) if seat != self.seat]
        return sum(own.values()) - max(rivals)
