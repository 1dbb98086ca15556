"""A decision among several kinds of action. Each kind is an offer that knows its own rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ranchtable.core.steps import Decision
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.rules.notation import RanchNotation
    from ranchtable.games.ranch.state import RanchState


class Offer:
    """One kind of action, such as buying or moving. Like a step, it never changes."""

    concludes = False  # Whether the decision is over afterwards, or is put again.
    is_secret = False  # Whether its actions and things give a hand away.

    def covers(self, notation: RanchNotation, action: int) -> bool:
        """Whether an action is of this kind, legal or not."""
        raise NotImplementedError

    def actions(self, state: RanchState, seat: int) -> list[int]:
        raise NotImplementedError

    def apply(self, state: RanchState, seat: int, action: int) -> None:
        raise NotImplementedError

    def why_not(self, state: RanchState, seat: int, action: int) -> Message | None:
        return None

    def describe(self, state: RanchState, seat: int, action: int) -> dict[str, Any]:
        return {}

    def things(self, state: RanchState, seat: int) -> dict[str, Message | None]:
        """What a player may tap for this, by how its notation begins, and why it is barred."""
        return {}


class Interruption(Decision["RanchState"]):
    """A decision that must be made before a turn's actions are open again."""

    def unavailable(self, state: RanchState, actor: int) -> dict[str, Message]:
        return self.put_off(state, actor, but_for=())

    def put_off(
        self, state: RanchState, actor: int, but_for: tuple[Offer, ...]
    ) -> dict[str, Message]:
        """The things of a turn's offers, which have to wait for this decision."""
        why = Message("ranch-why-decide-first", self.prompt(state).rule)
        offers = [o for o in state.game.level.offers if not o.is_secret and o not in but_for]
        return {thing: why for offer in offers for thing in offer.things(state, actor)}


class Menu(Interruption):
    """The player chooses among offers, again and again until one concludes."""

    def offers(self, state: RanchState) -> tuple[Offer, ...]:
        raise NotImplementedError

    def actions(self, state: RanchState, actor: int) -> list[int]:
        actions: list[int] = []
        for offer in self.offers(state):
            if offered := offer.actions(state, actor):
                actions.extend(offered)
        actions.sort()
        return actions

    def apply(self, state: RanchState, actor: int, action: int) -> None:
        offer = self._offer_of(state, action)
        if not offer.concludes:
            state.push(self)
        offer.apply(state, actor, action)

    def why_not(self, state: RanchState, actor: int, action: int) -> Message | None:
        return self._offer_of(state, action).why_not(state, actor, action)

    def describe(self, state: RanchState, actor: int, action: int) -> dict[str, Any]:
        return self._offer_of(state, action).describe(state, actor, action)

    def unavailable(self, state: RanchState, actor: int) -> dict[str, Message]:
        offers = self.offers(state)
        reasons: dict[str, Message | None] = dict(self.put_off(state, actor, but_for=offers))
        for offer in offers:
            reasons.update(offer.things(state, actor))
        return {thing: why for thing, why in reasons.items() if why is not None}

    def needs_tap(self, state: RanchState) -> bool:
        return True

    def _offer_of(self, state: RanchState, action: int) -> Offer:
        notation = state.game.notation
        for offer in self.offers(state):
            if offer.covers(notation, action):
                return offer
        return _NOT_OFFERED


_NOT_OFFERED: Final = Offer()


def bar_main_action(state: RanchState) -> Message | None:
    """A turn has one main action, unless a card adds more (R7, R18)."""
    return None if state.main_actions else Message("ranch-why-main-action", "R7")
