"""What lies on the table in every game with horses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from ranchtable.core.numbers import is_in
from ranchtable.core.state import State
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.contests import Contest
from ranchtable.games.horses.rules.piles import EMPTY, Display, Pile
from ranchtable.text.message import Argument, Message

if TYPE_CHECKING:
    from ranchtable.games.horses.game import HorseGame


class HorseState(State):
    def __init__(self, game: HorseGame, deck: list[Card], slots: int, carrots: int) -> None:
        super().__init__(game)
        self.deck = Pile(deck)
        self.display = Display([EMPTY] * slots)
        self.owned: list[list[Card]] = [[] for _ in range(game.players)]
        self.carrots = [carrots] * game.players
        self.contest: Contest | None = None

    @property
    def game(self) -> HorseGame:
        return self._game  # type: ignore[return-value]

    def copy_pieces(self, twin: Self) -> None:
        twin.deck = self.deck.copy()
        twin.display = self.display.copy()
        twin.owned = [cards.copy() for cards in self.owned]
        twin.carrots = self.carrots.copy()
        twin.contest = None if self.contest is None else self.contest.copy()

    def running_contest(self) -> Contest:
        assert self.contest is not None
        return self.contest

    def extra_dice(self, seat: int) -> int:
        """What this seat adds to its horse's dice in a show."""
        return 0

    def short_of_carrots(self, seat: int, price: int, rule: str) -> Message | None:
        """Why the seat cannot pay, if it cannot."""
        missing = price - self.carrots[seat]
        if missing <= 0:
            return None
        return Message("horses-why-carrots", rule, missing=missing, price=price)

    def owner_of(self, card: Card) -> int | None:
        for seat, cards in enumerate(self.owned):
            if is_in(cards, card):
                return seat
        return None

    def others_horses(self, seat: int) -> list[Card]:
        return [card for other, cards in enumerate(self.owned) if other != seat for card in cards]

    def cards_on_the_table(self) -> list[Card]:
        """Those in the deck, its discards, the display and the collections."""
        owned = [card for cards in self.owned for card in cards]
        return [*self.deck.cards, *self.deck.discards, *self.display.cards(), *owned]

    def log_card(self, key: str, card: Card, /, **args: Argument) -> None:
        """Log an event with the id as `card`, for a scene, and the name as `horse`."""
        horse = self.game.horses[card]
        args["card"], args["horse"] = horse.id, horse.name
        message = Message(key)
        message.args = args
        self.log(message)
