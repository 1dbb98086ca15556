"""The actions that every game with horses has. Each game adds its own in a subclass."""

from collections.abc import Sequence
from itertools import product
from typing import Final

from ranchtable.core.actions import ActionTable, Verb
from ranchtable.games.horses.rules.cards import Card

FACES: Final = range(1, 7)  # T1, R3


class HorseNotation:
    """Cards are written by their ids, so the numbering depends on the pack."""

    def __init__(self, ids: Sequence[str]) -> None:
        self.ids = ids
        self.table = ActionTable()
        self.roll: Verb[tuple[int, ...]] = self.table.verb(
            "roll",
            (
                (dice, " ".join(map(str, dice)))
                for count in (1, 2)
                for dice in product(FACES, repeat=count)
            ),
        )
        self.one_die = list(self.roll.actions[: len(FACES)])
        self.two_dice = list(self.roll.actions[len(FACES) :])
        self.deal = self.card_verb("deal")
        self.enter = self.card_verb("enter")
        self.take = self.card_verb("take")
        self.buy = self.card_verb("buy")

    def card_verb(self, verb: str) -> Verb[Card]:
        return self.table.verb(verb, enumerate(self.ids))


def for_cards(verb: Verb[Card], cards: list[Card]) -> list[int]:
    """The verb's actions for these cards, ascending."""
    actions = [verb.first + card for card in cards]
    if len(actions) > 1:  # The call takes long even with nothing to sort.
        actions.sort()
    return actions
