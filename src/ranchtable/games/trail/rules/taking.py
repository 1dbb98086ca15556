"""Getting a horse or carrots for nothing (T7, T18, T19)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ranchtable.core.events import EventForm
from ranchtable.core.steps import Decision
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.dealing import Draw, Refill
from ranchtable.games.horses.rules.notation import for_cards
from ranchtable.games.horses.rules.piles import Pile
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState

_TOOK: Final = EventForm("horses-took", "seat", "source", "slot", "card", "horse")


def take_carrots(state: TrailState, seat: int, carrots: int) -> None:
    if carrots:
        state.carrots[seat] += carrots
        state.log(Message("horses-got-carrots", seat=seat, carrots=carrots))


def take_from_display(state: TrailState, seat: int, card: Card) -> int:
    """The display is refilled at once (T3). Returns the slot where the card lay."""
    state.owned[seat].append(card)
    state.push(Refill())
    return state.display.take(card)


def whereabouts(state: TrailState, card: Card) -> dict[str, Any]:
    """Where a scene finds a card that is in the display or with a player."""
    owner = state.owner_of(card)
    if owner is None:
        return {"source": "display", "slot": state.display.slots.index(card)}
    return {"source": "player", "other": owner}


class Take(Decision["TrailState"]):
    """Any horse from the display."""

    def __init__(self, seat: int, rule: str) -> None:
        super().__init__(seat)
        self.rule = rule

    def prompt(self, state: TrailState) -> Message:
        return Message("trail-prompt-take", self.rule)

    def actions(self, state: TrailState, actor: int) -> list[int]:
        return for_cards(state.game.notation.take, state.display.cards())

    def apply(self, state: TrailState, actor: int, action: int) -> None:
        card = state.game.notation.take[action]
        slot, horse = take_from_display(state, actor, card), state.game.horses[card]
        state.log_form(_TOOK, actor, "display", slot, horse.id, horse.name)

    def run(self, state: TrailState) -> None:
        state.log(Message("horses-display-empty"))

    def describe(self, state: TrailState, actor: int, action: int) -> dict[str, Any]:
        card = state.game.notation.take[action]
        return {"card": state.game.ids[card], **whereabouts(state, card)}

    def unavailable(self, state: TrailState, actor: int) -> dict[str, Message]:
        why = Message("horses-why-display-only", self.rule)
        return {state.game.ids[card]: why for card in state.others_horses(actor)}

    def why_not(self, state: TrailState, actor: int, action: int) -> Message | None:
        is_take = action in state.game.notation.take
        return Message("horses-why-display-only", self.rule) if is_take else None


class DrawFoal(Draw["TrailState"]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def pile(self, state: TrailState) -> Pile:
        return state.foals

    def receive(self, state: TrailState, card: Card) -> None:
        state.owned[self.seat].append(card)
        state.log_card("trail-got-foal", card, seat=self.seat, source="foals")

    def run(self, state: TrailState) -> None:
        state.log(Message("trail-no-foals"))
