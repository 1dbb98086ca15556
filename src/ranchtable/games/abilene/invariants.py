"""What holds in every position of Abilene."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.games.abilene.board import FIRST_FIELDS
from ranchtable.games.abilene.duels import Duel
from ranchtable.games.abilene.fields import HATS, PASTURES, TOWN
from ranchtable.games.abilene.health import all_of
from ranchtable.games.abilene.money import BANK_LIMIT
from ranchtable.games.abilene.notation import SICK_PER_COLOUR

if TYPE_CHECKING:
    from ranchtable.games.abilene.state import AbileneState


def check_invariants(state: AbileneState) -> None:
    board = state.board
    herds = [*board.herds.values(), *(sale.herd for sale in state.sales)]
    herds += [] if state.in_hand is None else [state.in_hand]
    assert sorted(herds) == list(range(len(FIRST_FIELDS))), "a herd appeared or vanished"

    groups = [sum(1 << field for field in board.herds), *board.cowboys]
    assert groups[0] == board.herd_fields, "the herds' fields are out of step"
    assert sum(groups) == board.occupied, "the occupied fields are out of step"
    assert sum(map(int.bit_count, groups)) == board.occupied.bit_count(), "two share a field"
    assert not board.occupied >> TOWN & 1, "a piece stands in town"

    for colour in range(len(PASTURES)):
        expected = SICK_PER_COLOUR if state.placed & all_of(colour) else 0
        assert (state.sick & all_of(colour)).bit_count() == expected, "not three sick herds"

    attacker = state.step.attacker if isinstance(state.step, Duel) else None
    for seat, debt in enumerate(state.bank_debt):
        cowboys = state.cowboys_in_play(seat) + (seat == attacker)
        assert 0 <= state.waiting[seat] <= cowboys <= len(HATS[seat]), "too many cowboys"
        assert 0 <= debt <= BANK_LIMIT, "the bank lent too much"
        assert state.cash[seat] >= 0 or debt == BANK_LIMIT, "arrears while credit is left"

    stakes = sum(parts["stakes"] for parts in state.score_parts())
    assert stakes == 0, "money appeared or vanished"
