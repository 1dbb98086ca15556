"""Carrots and boots: working for them, exchanging them and getting them (R10, R13)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ranchtable.core.events import EventForm
from ranchtable.games.ranch.rules.notation import GOODS, Good, mixes
from ranchtable.games.ranch.rules.offers import Interruption, Offer, bar_main_action
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.rules.notation import RanchNotation
    from ranchtable.games.ranch.state import RanchState

_EXCHANGED: Final = EventForm("ranch-exchanged", "seat", "give", "price", "get")


def short_of(state: RanchState, seat: int, good: Good, price: int, rule: str) -> Message | None:
    """Why the seat cannot pay, if it cannot."""
    if good == "carrots":
        return state.short_of_carrots(seat, price, rule)
    missing = price - state.boots[seat]
    return Message("ranch-why-boots", rule, missing=missing, price=price) if missing > 0 else None


def take_goods(state: RanchState, seat: int, carrots: int, boots: int, key: str) -> None:
    state.carrots[seat] += carrots
    state.boots[seat] += boots
    state.log(Message(key, seat=seat, carrots=carrots, boots=boots))


class Work(Offer):
    """The main action that takes goods in any mix (R10)."""

    def covers(self, notation: RanchNotation, action: int) -> bool:
        return action in notation.work

    def actions(self, state: RanchState, seat: int) -> list[int]:
        return state.game.work_actions if state.main_actions else []

    def apply(self, state: RanchState, seat: int, action: int) -> None:
        state.main_actions -= 1
        carrots, boots = state.game.notation.work[action]
        take_goods(state, seat, carrots, boots, "ranch-worked")

    def why_not(self, state: RanchState, seat: int, action: int) -> Message | None:
        goods = state.game.numbers["work_goods"]
        return bar_main_action(state) or Message("ranch-why-mix", "R10", goods=goods)

    def describe(self, state: RanchState, seat: int, action: int) -> dict[str, Any]:
        return dict(zip(GOODS, state.game.notation.work[action], strict=True))

    def things(self, state: RanchState, seat: int) -> dict[str, Message | None]:
        return {"work": bar_main_action(state)}


def _other(good: Good) -> Good:
    return "boots" if good == "carrots" else "carrots"


class Exchange(Offer):
    """Every exchange loses goods, so it cannot go on for ever (R13, G6)."""

    def covers(self, notation: RanchNotation, action: int) -> bool:
        return action in notation.exchange

    def actions(self, state: RanchState, seat: int) -> list[int]:
        exchange, rate = state.game.notation.exchange, state.game.numbers["exchange_rate"]
        return [
            action
            for action in range(exchange.first, exchange.stop)
            if state.stock(exchange[action])[seat] >= rate
        ]

    def apply(self, state: RanchState, seat: int, action: int) -> None:
        given, price = state.game.notation.exchange[action], state.game.numbers["exchange_rate"]
        gotten = _other(given)
        state.stock(given)[seat] -= price
        state.stock(gotten)[seat] += 1
        state.log_form(_EXCHANGED, seat, given, price, gotten)

    def why_not(self, state: RanchState, seat: int, action: int) -> Message | None:
        given = state.game.notation.exchange[action]
        return short_of(state, seat, given, state.game.numbers["exchange_rate"], "R13")

    def describe(self, state: RanchState, seat: int, action: int) -> dict[str, Any]:
        given = state.game.notation.exchange[action]
        return {"give": given, "price": state.game.numbers["exchange_rate"], "get": _other(given)}

    def things(self, state: RanchState, seat: int) -> dict[str, Message | None]:
        game = state.game
        return {
            game.format_action(a): self.why_not(state, seat, a)
            for a in game.notation.exchange.actions
        }


class ChooseGoods(Interruption):
    """A card or an employee gives goods in any mix (R4, R28)."""

    def __init__(self, seat: int, goods: int) -> None:
        super().__init__(seat)
        self.goods = goods

    def prompt(self, state: RanchState) -> Message:
        return Message("ranch-prompt-goods", "R4", goods=self.goods)

    def actions(self, state: RanchState, actor: int) -> list[int]:
        return [state.game.notation.goods.of(mix) for mix in mixes(self.goods)]

    def apply(self, state: RanchState, actor: int, action: int) -> None:
        take_goods(state, actor, *state.game.notation.goods[action], "ranch-got-goods")

    def why_not(self, state: RanchState, actor: int, action: int) -> Message | None:
        is_mix = action in state.game.notation.goods
        return Message("ranch-why-mix", "R4", goods=self.goods) if is_mix else None

    def describe(self, state: RanchState, actor: int, action: int) -> dict[str, Any]:
        return dict(zip(GOODS, state.game.notation.goods[action], strict=True))
