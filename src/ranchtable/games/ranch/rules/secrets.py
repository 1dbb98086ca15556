"""What a seat cannot tell apart: other hands, and what it did not see of the draft (R17, R18).

Cards that could lie in each other's places form a group. Sorting each group forgets the truth,
and shuffling each imagines a world. Either way, the result is a whole position.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from ranchtable.games.horses.rules.cards import Card
from ranchtable.games.ranch.rules.draft import Draft

if TYPE_CHECKING:
    from ranchtable.games.ranch.state import RanchState


Arrange: TypeAlias = Callable[[list[Card]], None]
# The places from `start` up to `stop` in a list of cards.
Stretch: TypeAlias = tuple[list[Card], int, int]


def rearrange_secrets(state: RanchState, seat: int, arrange: Arrange) -> None:
    hidden = [hand for other, hand in enumerate(state.hands) if other != seat and hand]
    if hidden:
        hidden.append(state.bonus_deck.cards)
        _rearrange([(cards, 0, len(cards)) for cards in hidden], arrange)
        for cards in hidden:
            cards.sort()
    if state.draft is not None:
        _rearrange_draft(state.draft, state.deck.cards, seat, arrange)


def _rearrange_draft(draft: Draft, deck: list[Card], seat: int, arrange: Arrange) -> None:
    players, picks = len(draft.packs), draft.picks
    unseen: list[Stretch] = [(deck, 0, len(deck))]
    for dealt_to, pack in enumerate(draft.packs):
        sightings = range((seat - dealt_to) % players, picks + 1, players)
        unseen.append((pack, 0, sightings[0] if sightings else len(pack)))
        # Of the cards that it passed on, the seat learns which came back, but not who took what.
        for pick in sightings:
            if pick < picks:
                came_back = pick + players in sightings
                _rearrange([(pack, pick + 1, pick + players if came_back else len(pack))], arrange)
    _rearrange(unseen, arrange)
    deck.sort()
    for pack in draft.packs:
        pack[picks:] = sorted(pack[picks:])
    for other, discards in enumerate(draft.discards):
        if other != seat and discards:
            drafted = draft.drafted(other)
            arrange(drafted)
            discards[:] = drafted[: len(discards)]


def _rearrange(group: list[Stretch], arrange: Arrange) -> None:
    pooled = [card for cards, start, stop in group for card in cards[start:stop]]
    arrange(pooled)
    for cards, start, stop in group:
        cards[start:stop], pooled = pooled[: stop - start], pooled[stop - start :]
