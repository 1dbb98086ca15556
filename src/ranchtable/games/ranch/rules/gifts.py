"""Horses given by a prize, a card or an employee (R15)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ranchtable.core.steps import Step
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.notation import for_cards
from ranchtable.games.horses.rules.piles import EMPTY
from ranchtable.games.ranch.rules.housing import (
    acquire,
    bar_new_horse,
    describe_new_horse,
    homes_for,
    whereabouts,
)
from ranchtable.games.ranch.rules.offers import Menu, Offer
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.rules.notation import RanchNotation
    from ranchtable.games.ranch.state import RanchState


def give_one_of(state: RanchState, seat: int, cards: list[Card]) -> None:
    """Each horse may move once for the gift, whatever it did in the turn."""
    state.push(Gift(seat, cards), _RecallMoves(state.moved))
    state.moved = ()


class _RecallMoves(Step["RanchState"]):
    def __init__(self, moved: tuple[Card, ...]) -> None:
        self.moved = moved

    def run(self, state: RanchState) -> None:
        state.moved = self.moved


class Gift(Menu):
    """The player may make room first, and may decline."""

    def __init__(self, seat: int, cards: list[Card]) -> None:
        super().__init__(seat)
        self.cards = tuple(cards)

    def prompt(self, state: RanchState) -> Message:
        return Message("ranch-prompt-gift", "R15")

    def offers(self, state: RanchState) -> tuple[Offer, ...]:
        return (_Take(self.cards), Decline(), *state.game.level.making_room)


class _Take(Offer):
    concludes = True

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards

    def covers(self, notation: RanchNotation, action: int) -> bool:
        return action in notation.take

    def actions(self, state: RanchState, seat: int) -> list[int]:
        housable = [card for card in self.cards if homes_for(state, seat, card)]
        return for_cards(state.game.notation.take, housable)

    def apply(self, state: RanchState, seat: int, action: int) -> None:
        card = state.game.notation.take[action]
        state.log_card("horses-took", card, seat=seat, **whereabouts(state, card))
        acquire(state, seat, card)

    def why_not(self, state: RanchState, seat: int, action: int) -> Message | None:
        return self._bar(state, seat, state.game.notation.take[action])

    def describe(self, state: RanchState, seat: int, action: int) -> dict[str, Any]:
        return describe_new_horse(state, seat, state.game.notation.take[action])

    def things(self, state: RanchState, seat: int) -> dict[str, Message | None]:
        cards = [*state.display.cards(), *self.cards]
        return {f"take {state.game.ids[card]}": self._bar(state, seat, card) for card in cards}

    def _bar(self, state: RanchState, seat: int, card: Card) -> Message | None:
        if card not in self.cards:
            return Message("ranch-why-not-on-offer", "R15")
        return bar_new_horse(state, seat, card)


class Decline(Offer):
    """A horse that was turned up for the player is discarded."""

    concludes = True

    def covers(self, notation: RanchNotation, action: int) -> bool:
        return action == notation.decline

    def actions(self, state: RanchState, seat: int) -> list[int]:
        return [state.game.notation.decline]

    def apply(self, state: RanchState, seat: int, action: int) -> None:
        card, state.turned_up = state.turned_up, EMPTY
        if card == EMPTY:
            state.log(Message("ranch-declined", seat=seat))
        else:
            state.deck.discard(card)
            state.log_card("ranch-discarded", card, seat=seat)
