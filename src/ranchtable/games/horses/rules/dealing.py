"""Chance draws a card (G4)."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Final, TypeVar

from ranchtable.core.actions import Verb
from ranchtable.core.events import EventForm
from ranchtable.core.numbers import pick, place_in_sorted
from ranchtable.core.steps import Chance
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.notation import for_cards
from ranchtable.games.horses.rules.piles import Pile
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.horses.state import HorseState

S = TypeVar("S", bound="HorseState")

_DEALT: Final = EventForm("horses-dealt", "slot", "card", "horse")


class Draw(Chance[S]):
    """One card. If the pile and its discards are empty, the step is skipped."""

    def pile(self, state: S) -> Pile:
        return state.deck

    def cards(self, state: S) -> list[Card]:
        """Those that may come, ascending."""
        return self.pile(state).drawable()

    def take(self, state: S, card: Card) -> None:
        self.pile(state).draw(card)

    def verb(self, state: S) -> Verb[Card]:
        """How the pile's cards are written."""
        return state.game.horse_notation.deal

    def receive(self, state: S, card: Card) -> None:
        raise NotImplementedError

    def prompt(self, state: S) -> Message:
        return Message("horses-prompt-deal", "G4")

    def actions(self, state: S, actor: int) -> list[int]:
        return for_cards(self.verb(state), self.cards(state))

    # A pile is large, so these three do without a list of its actions.

    def is_due(self, state: S) -> bool:
        return bool(self.cards(state))

    def allows(self, state: S, actor: int, action: int) -> bool:
        return place_in_sorted(self.cards(state), action - self.verb(state).first) >= 0

    def sample(self, state: S, rng: Random) -> int:
        return self.verb(state).first + pick(rng, self.cards(state))

    def apply(self, state: S, actor: int, action: int) -> None:
        card = self.verb(state)[action]
        self.take(state, card)
        self.receive(state, card)

    def why_not(self, state: S, actor: int, action: int) -> Message | None:
        is_deal = action in self.verb(state)
        return Message("horses-why-not-in-pile", "G4") if is_deal else None


class Refill(Draw["HorseState"]):
    """Fills every free slot of the display, as far as there are cards."""

    def is_due(self, state: HorseState) -> bool:
        return state.display.has_room() and bool(state.deck.drawable())

    def receive(self, state: HorseState, card: Card) -> None:
        slot, horse = state.display.put(card), state.game.horses[card]
        state.log_form(_DEALT, slot, horse.id, horse.name)
        state.push(self)
