"""The scout and the breeder, who find horses beyond the display (R28)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.dealing import Draw
from ranchtable.games.ranch.rules.gifts import Decline, give_one_of
from ranchtable.games.ranch.rules.offers import Menu, Offer
from ranchtable.games.ranch.rules.trading import Buy
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.state import RanchState


def foals_among(state: RanchState, cards: list[Card]) -> list[Card]:
    return [card for card in cards if state.game.horses[card].kind == "foal"]


def hidden_foals(state: RanchState) -> list[Card]:
    """Those in the deck, or else those in the discards."""
    return foals_among(state, state.deck.cards) or foals_among(state, state.deck.discards)


def _turn_up(state: RanchState, card: Card, source: str) -> None:
    state.turned_up = card
    state.log_card("ranch-turned-up", card, seat=state.active, source=source)


class Scout(Draw["RanchState"]):
    def receive(self, state: RanchState, card: Card) -> None:
        _turn_up(state, card, "deck")
        state.push(BuyOrDiscard(state.active))


class _BuyTurnedUp(Buy):
    concludes = True
    main_actions = 0

    def for_sale(self, state: RanchState) -> list[Card]:
        return [state.turned_up]


class BuyOrDiscard(Menu):
    def prompt(self, state: RanchState) -> Message:
        return Message("ranch-prompt-scouted", "R28", horse=state.game.horses[state.turned_up].name)

    def offers(self, state: RanchState) -> tuple[Offer, ...]:
        return (_BuyTurnedUp(), Decline())


class Breed(Draw["RanchState"]):
    """Only a foal leaves its pile, and nothing is shuffled."""

    def cards(self, state: RanchState) -> list[Card]:
        return sorted(hidden_foals(state))

    def apply(self, state: RanchState, actor: int, action: int) -> None:
        card, deck = state.game.notation.deal[action], state.deck
        is_in_deck = card in deck.cards
        (deck.cards if is_in_deck else deck.discards).remove(card)
        _turn_up(state, card, "deck" if is_in_deck else "discards")
        give_one_of(state, state.active, [card])
