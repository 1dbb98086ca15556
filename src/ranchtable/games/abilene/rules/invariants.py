"""What holds in every position of Abilene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.games.abilene.rules.board import FIRST_FIELDS, HERD
from ranchtable.games.abilene.rules.duels import Duel
from ranchtable.games.abilene.rules.fields import HATS, PASTURES, TOWN
from ranchtable.games.abilene.rules.health import all_of
from ranchtable.games.abilene.rules.money import BANK_LIMIT
from ranchtable.games.abilene.rules.notation import SICK_PER_COLOUR

if TYPE_CHECKING:
    from ranchtable.games.abilene.state import AbileneState


def check_invariants(state: AbileneState) -> None:
    board = state.board
    herds = [*board.herds.values(), *(sale.herd for sale in state.sales)]
    herds += [] if state.in_hand is None else [state.in_hand]
    assert sorted(herds) == list(range(len(FIRST_FIELDS))), "a herd appeared or vanished"

    pieces = [(field, HERD) for field in board.herds]
    pieces += [(field, seat) for seat, fields in enumerate(board.cowboys) for field in fields]
    held = [(field, board.holders[field]) for field in board.occupied()]
    assert sorted(pieces) == held, "two share a field, or the holders are out of step"
    assert board.is_free(TOWN), "a piece stands in town"

    for colour in range(len(PASTURES)):
        expected = SICK_PER_COLOUR if state.placed & all_of(colour) else 0
        assert (state.sick & all_of(colour)).bit_count() == expected, "not three sick herds"

    attacker = state.step.attacker if isinstance(state.step, Duel) else None
    for seat, debt in enumerate(state.bank_debt):
        cowboys = state.cowboys_in_play(seat) + (seat == attacker)
        assert 0 <= state.waiting[seat] <= cowboys <= len(HATS[seat]), "too many cowboys"
        assert 0 <= debt <= BANK_LIMIT, "the bank lent too much"
        assert state.cash[seat] >= 0 or debt == BANK_LIMIT, "arrears while credit is left"

    totals = [sum(parts.values()) for parts in state.score_parts()]
    assert totals == state.scores(), "the parts do not add up to the scores"
    stakes = sum(parts["stakes"] for parts in state.score_parts())
    assert stakes == 0, "money appeared or vanished"
