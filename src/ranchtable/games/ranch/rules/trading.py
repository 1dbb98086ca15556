"""Buying and selling horses (R8, R12)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ranchtable.core.events import EventForm
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.notation import for_cards
from ranchtable.games.ranch.rules.goods import short_of
from ranchtable.games.ranch.rules.housing import (
    acquire,
    bar_new_horse,
    describe_new_horse,
    homes_for,
    stand,
    whereabouts,
)
from ranchtable.games.ranch.rules.land import NAMES, NOWHERE
from ranchtable.games.ranch.rules.offers import Offer, bar_main_action
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.rules.notation import RanchNotation
    from ranchtable.games.ranch.state import RanchState

_SOLD: Final = EventForm("ranch-sold", "seat", "carrots", "origin", "card", "horse")


def price_of(state: RanchState, card: Card) -> int:
    """Discounts add up, and the turn's next purchase uses them all (R4, R28)."""
    return max(0, state.game.horses[card].price - state.buy_discount)


class Buy(Offer):
    """The main action that buys a display horse (R8)."""

    main_actions: int = 1  # That it takes.

    def for_sale(self, state: RanchState) -> list[Card]:
        return state.display.cards()

    def covers(self, notation: RanchNotation, action: int) -> bool:
        return action in notation.buy

    def actions(self, state: RanchState, seat: int) -> list[int]:
        if state.main_actions < self.main_actions:
            return []
        cards = [
            card
            for card in self.for_sale(state)
            if price_of(state, card) <= state.carrots[seat] and homes_for(state, seat, card)
        ]
        return for_cards(state.game.notation.buy, cards)

    def apply(self, state: RanchState, seat: int, action: int) -> None:
        card = state.game.notation.buy[action]
        price = price_of(state, card)
        state.main_actions -= self.main_actions
        state.carrots[seat] -= price
        state.buy_discount = 0
        state.log_card("horses-bought", card, seat=seat, price=price, **whereabouts(state, card))
        acquire(state, seat, card)

    def why_not(self, state: RanchState, seat: int, action: int) -> Message | None:
        return self._bar(state, seat, state.game.notation.buy[action])

    def describe(self, state: RanchState, seat: int, action: int) -> dict[str, Any]:
        card = state.game.notation.buy[action]
        return {"price": price_of(state, card), **describe_new_horse(state, seat, card)}

    def things(self, state: RanchState, seat: int) -> dict[str, Message | None]:
        return {f"buy {state.game.ids[c]}": self._bar(state, seat, c) for c in self.for_sale(state)}

    def _bar(self, state: RanchState, seat: int, card: Card) -> Message | None:
        if card not in self.for_sale(state):
            return Message("ranch-why-not-on-offer", "R8")
        return (
            (bar_main_action(state) if self.main_actions else None)
            or short_of(state, seat, "carrots", price_of(state, card), "R8")
            or bar_new_horse(state, seat, card)
        )


class Sell(Offer):
    """Any of the player's horses, wherever it stands, for its sale value (R12)."""

    def covers(self, notation: RanchNotation, action: int) -> bool:
        return action in notation.sell

    def actions(self, state: RanchState, seat: int) -> list[int]:
        return for_cards(state.game.notation.sell, state.owned[seat])

    def apply(self, state: RanchState, seat: int, action: int) -> None:
        card = state.game.notation.sell[action]
        horse, origin = state.game.horses[card], NAMES[state.homes[card]]
        state.log_form(_SOLD, seat, horse.sale_value, origin, horse.id, horse.name)
        state.carrots[seat] += horse.sale_value
        stand(state, card, NOWHERE)
        state.owned[seat].remove(card)
        state.deck.discard(card)

    def why_not(self, state: RanchState, seat: int, action: int) -> Message | None:
        return Message("horses-why-not-yours", "R12")

    def describe(self, state: RanchState, seat: int, action: int) -> dict[str, Any]:
        horse = state.game.horses[state.game.notation.sell[action]]
        return {"card": horse.id, "carrots": horse.sale_value}

    def things(self, state: RanchState, seat: int) -> dict[str, Message | None]:
        return {f"sell {state.game.ids[card]}": None for card in state.owned[seat]}
