"""Buying horses with carrots (T15, T16)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ranchtable.core.numbers import is_in
from ranchtable.core.steps import Decision
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.notation import for_cards
from ranchtable.games.trail.rules.taking import DrawFoal, take_from_display, whereabouts
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState


def price_of(state: TrailState, card: Card) -> int:
    """Another player's horse costs more than its printed price."""
    surcharge = 0 if is_in(state.display.slots, card) else state.game.numbers["surcharge"]
    return state.game.horses[card].price + surcharge


class Buy(Decision["TrailState"]):
    """A player who can afford a horse from the display must buy one (T16)."""

    rule = "T16"

    def for_sale(self, state: TrailState) -> list[Card]:
        return state.display.cards()

    def prompt(self, state: TrailState) -> Message:
        return Message("trail-prompt-buy", self.rule)

    def actions(self, state: TrailState, actor: int) -> list[int]:
        affordable = [c for c in self.for_sale(state) if price_of(state, c) <= state.carrots[actor]]
        return for_cards(state.game.notation.buy, affordable)

    def apply(self, state: TrailState, actor: int, action: int) -> None:
        card = state.game.notation.buy[action]
        price, owner = price_of(state, card), state.owner_of(card)
        key = "horses-bought" if owner is None else "trail-bought-from"
        state.log_card(key, card, seat=actor, price=price, **whereabouts(state, card))
        state.carrots[actor] -= price
        if owner is None:
            take_from_display(state, actor, card)
        else:
            state.carrots[owner] += price
            state.owned[owner].remove(card)
            state.owned[actor].append(card)

    def run(self, state: TrailState) -> None:
        key = "trail-cannot-afford" if self.for_sale(state) else "horses-display-empty"
        state.log(Message(key, seat=self.seat))

    def describe(self, state: TrailState, actor: int, action: int) -> dict[str, Any]:
        card = state.game.notation.buy[action]
        price = price_of(state, card)
        return {"card": state.game.ids[card], "price": price, **whereabouts(state, card)}

    def unavailable(self, state: TrailState, actor: int) -> dict[str, Message]:
        cards = state.display.cards() + state.others_horses(actor)
        return {state.game.ids[card]: why for card in cards if (why := self._bar(state, card))}

    def why_not(self, state: TrailState, actor: int, action: int) -> Message | None:
        notation = state.game.notation
        if action in notation.buy:
            return self._bar(state, notation.buy[action])
        return Message("trail-why-must-buy", self.rule) if action == notation.pass_ else None

    def _bar(self, state: TrailState, card: Card) -> Message | None:
        if card not in self.for_sale(state):
            return Message("trail-why-not-for-sale", self.rule)
        return state.short_of_carrots(self.seat, price_of(state, card), self.rule)


class Market(Buy):
    """Other players' horses and an unseen foal are for sale too, and nobody has to buy (T15)."""

    rule = "T15"

    def for_sale(self, state: TrailState) -> list[Card]:
        others = state.others_horses(self.seat) if state.game.forced_sales else []
        return state.display.cards() + others

    def prompt(self, state: TrailState) -> Message:
        return Message("trail-prompt-market", self.rule)

    def actions(self, state: TrailState, actor: int) -> list[int]:
        notation, offers = state.game.notation, super().actions(state, actor)
        if self._bar_foal(state) is None:
            offers.append(notation.buy_foal)
        return [*offers, notation.pass_] if offers else []

    def apply(self, state: TrailState, actor: int, action: int) -> None:
        notation, foal_price = state.game.notation, state.game.numbers["foal_price"]
        if action == notation.pass_:
            state.log(Message("trail-not-bought", seat=actor))
        elif action == notation.buy_foal:
            state.carrots[actor] -= foal_price
            state.log(Message("trail-bought-foal", seat=actor, price=foal_price))
            state.push(DrawFoal(actor))
        else:
            super().apply(state, actor, action)

    def describe(self, state: TrailState, actor: int, action: int) -> dict[str, Any]:
        notation = state.game.notation
        if action == notation.buy_foal:
            return {"price": state.game.numbers["foal_price"], "source": "foals"}
        return {} if action == notation.pass_ else super().describe(state, actor, action)

    def unavailable(self, state: TrailState, actor: int) -> dict[str, Message]:
        why = self._bar_foal(state)
        # No card's id has an underscore.
        return super().unavailable(state, actor) | ({"foal_pile": why} if why else {})

    def why_not(self, state: TrailState, actor: int, action: int) -> Message | None:
        is_foal = action == state.game.notation.buy_foal
        return self._bar_foal(state) if is_foal else super().why_not(state, actor, action)

    def _bar_foal(self, state: TrailState) -> Message | None:
        if not state.foals.drawable():
            return Message("trail-no-foals", "G4")
        return state.short_of_carrots(self.seat, state.game.numbers["foal_price"], self.rule)
