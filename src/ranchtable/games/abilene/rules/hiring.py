"""Hiring cowboys (A18)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ranchtable.core.steps import Decision, Step
from ranchtable.games.abilene.rules.fields import HATS, NAMES, Field
from ranchtable.games.abilene.rules.loans import BANK, Payment
from ranchtable.games.abilene.rules.money import WAGE
from ranchtable.games.abilene.rules.notation import HIRE, PASS
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.abilene.state import AbileneState

HIRE_UP_TO: Final = 2


class Hire(Decision["AbileneState"]):
    """Offered to a player with fewer than two cowboys, a free hat, and the cash or credit."""

    def prompt(self, state: AbileneState) -> Message:
        missing = max(WAGE - state.cash[self.seat], 0)
        return Message("abilene-prompt-hire", "A18", amount=WAGE, missing=missing)

    def actions(self, state: AbileneState, actor: int) -> list[int]:
        if state.cowboys_in_play(actor) >= HIRE_UP_TO:
            return []
        if state.cash[actor] + state.credit(actor) < WAGE:
            return []
        hats = state.board.free(HATS[actor])
        return [*(HIRE.of(hat) for hat in hats), PASS] if hats else []

    def apply(self, state: AbileneState, actor: int, action: int) -> None:
        if action == PASS:
            state.log(Message("abilene-not-hired", seat=actor))
        else:
            state.push(Payment(actor, BANK, WAGE), _PlaceHired(HIRE[action]), self)

    def describe(self, state: AbileneState, actor: int, action: int) -> dict[str, Any]:
        return {} if action == PASS else {"wage": WAGE}

    def why_not(self, state: AbileneState, actor: int, action: int) -> Message | None:
        return Message("abilene-why-hat", "A18") if action in HIRE else None


class _PlaceHired(Step["AbileneState"]):
    """The cowboy is placed once he is paid for."""

    def __init__(self, hat: Field) -> None:
        self.hat = hat

    def run(self, state: AbileneState) -> None:
        state.wages[state.active] += WAGE
        state.board.put_cowboy(self.hat, state.active)
        state.log(Message("abilene-hired", seat=state.active, field=NAMES[self.hat]))
