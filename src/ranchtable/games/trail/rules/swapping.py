"""Swapping, in two steps: the horse to give, then the one to take (T6)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ranchtable.core.steps import Decision
from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.horses.rules.notation import for_cards
from ranchtable.games.trail.rules.taking import whereabouts
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState


def on_offer(state: TrailState, seat: int) -> list[Card]:
    """The horses that a seat can swap for."""
    return state.display.cards() + ([] if state.game.gentle_swaps else state.others_horses(seat))


class Give(Decision["TrailState"]):
    def prompt(self, state: TrailState) -> Message:
        return Message("trail-prompt-give", "T6", optional=state.game.gentle_swaps)

    def actions(self, state: TrailState, actor: int) -> list[int]:
        notation = state.game.notation
        if not state.owned[actor] or not on_offer(state, actor):
            return []
        gives = for_cards(notation.give, state.owned[actor])
        return [*gives, notation.pass_] if state.game.gentle_swaps else gives

    def apply(self, state: TrailState, actor: int, action: int) -> None:
        notation = state.game.notation
        if action == notation.pass_:
            state.log(Message("trail-not-swapped", seat=actor))
        else:
            state.push(Swap(actor, notation.give[action]))

    def run(self, state: TrailState) -> None:
        state.log(Message("trail-nothing-to-swap", seat=self.seat))

    def describe(self, state: TrailState, actor: int, action: int) -> dict[str, Any]:
        give = state.game.notation.give
        return {"card": state.game.ids[give[action]]} if action in give else {}

    def unavailable(self, state: TrailState, actor: int) -> dict[str, Message]:
        why = Message("trail-why-own-horse-first", "T6")
        others = state.display.cards() + state.others_horses(actor)
        return {state.game.ids[card]: why for card in others}

    def why_not(self, state: TrailState, actor: int, action: int) -> Message | None:
        notation = state.game.notation
        if action in notation.give or action in notation.take:
            return Message("trail-why-own-horse-first", "T6")
        return Message("trail-why-must-swap", "T6") if action == notation.pass_ else None


class Swap(Decision["TrailState"]):
    """The two horses change places, wherever they are."""

    def __init__(self, seat: int, given: Card) -> None:
        super().__init__(seat)
        self.given = given

    def prompt(self, state: TrailState) -> Message:
        return Message("trail-prompt-swap", "T6", horse=state.game.horses[self.given].name)

    def actions(self, state: TrailState, actor: int) -> list[int]:
        return for_cards(state.game.notation.take, on_offer(state, actor))

    def apply(self, state: TrailState, actor: int, action: int) -> None:
        card, given = state.game.notation.take[action], state.game.horses[self.given]
        origin, owner = whereabouts(state, card), state.owner_of(card)
        theirs = state.display.slots if owner is None else state.owned[owner]
        theirs[theirs.index(card)] = self.given
        state.owned[actor][state.owned[actor].index(self.given)] = card
        key = "trail-swapped" if owner is None else "trail-swapped-with"
        state.log_card(key, card, seat=actor, given_card=given.id, given=given.name, **origin)

    def describe(self, state: TrailState, actor: int, action: int) -> dict[str, Any]:
        card = state.game.notation.take[action]
        return {"card": state.game.ids[card], **whereabouts(state, card)}

    def unavailable(self, state: TrailState, actor: int) -> dict[str, Message]:
        barred = state.owned[actor] + (
            state.others_horses(actor) if state.game.gentle_swaps else []
        )
        return {state.game.ids[card]: self._why(state) for card in barred}

    def why_not(self, state: TrailState, actor: int, action: int) -> Message | None:
        return self._why(state) if action in state.game.notation.take else None

    def _why(self, state: TrailState) -> Message:
        gentle = state.game.gentle_swaps
        return Message("horses-why-display-only" if gentle else "trail-why-swap-target", "T6")
