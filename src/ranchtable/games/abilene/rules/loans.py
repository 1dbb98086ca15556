"""Payments, and finding the money for them (A22 to A25)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, NamedTuple

from ranchtable.core.steps import Decision
from ranchtable.games.abilene.rules.money import (
    BANK_INTEREST,
    BANK_LIMIT,
    BANK_LOAN,
    LOAN_INTERESTS,
    LOAN_SIZES,
)
from ranchtable.games.abilene.rules.notation import ACCEPT, ASK, BORROW, COUNTER, DECLINE, OWE
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.abilene.state import AbileneState

BANK: Final = -1


class Loan(NamedTuple):
    lender: int
    borrower: int
    amount: int
    repayment: int

    def told(self, key: str, seat: int) -> Message:
        """A message about these terms, from the side of the lender or of the borrower."""
        other = self.lender + self.borrower - seat
        return Message(
            key, "A24", seat=seat, other=other, amount=self.amount, repayment=self.repayment
        )


class Payment(Decision["AbileneState"]):
    """Made at once if the cash is there. If not, the player borrows until it is (A22)."""

    def __init__(self, seat: int, payee: int, amount: int, asked: tuple[int, ...] = ()) -> None:
        super().__init__(seat)
        self.payee = payee
        self.amount = amount
        self.asked = asked

    def is_due(self, state: AbileneState) -> bool:
        return state.cash[self.seat] < self.amount

    def run(self, state: AbileneState) -> None:
        state.cash[self.seat] -= self.amount
        if self.payee == BANK:
            state.log(Message("abilene-paid-bank", seat=self.seat, amount=self.amount))
        else:
            state.cash[self.payee] += self.amount
            state.log(Message("abilene-paid", seat=self.seat, other=self.payee, amount=self.amount))

    def prompt(self, state: AbileneState) -> Message:
        missing = self.amount - state.cash[self.seat]
        return Message("abilene-prompt-pay", "A22", amount=self.amount, missing=missing)

    def actions(self, state: AbileneState, actor: int) -> list[int]:
        return [
            BORROW if state.credit(actor) else OWE,
            *(
                ASK.of((lender, loan, loan + interest))
                for lender in range(state.game.players)
                if lender != actor and lender not in self.asked
                for loan in LOAN_SIZES
                if loan <= state.cash[lender]
                for interest in LOAN_INTERESTS
            ),
        ]

    # Nobody runs into debt without having seen the terms, even where there is no other way.
    def needs_tap(self, state: AbileneState) -> bool:
        return True

    def apply(self, state: AbileneState, actor: int, action: int) -> None:
        if action == BORROW:
            state.cash[actor] += BANK_LOAN
            state.bank_debt[actor] += BANK_LOAN
            state.log(
                Message("abilene-borrowed", seat=actor, amount=BANK_LOAN, interest=BANK_INTEREST)
            )
            state.push(self)
        elif action == OWE:
            state.log(Message("abilene-arrears", seat=actor))
            self.run(state)
        else:
            lender, amount, repayment = ASK[action]
            loan = Loan(lender, actor, amount, repayment)
            state.log(loan.told("abilene-asked", actor))
            again = Payment(actor, self.payee, self.amount, (*self.asked, lender))
            state.push(Offer(lender, loan), again)

    def describe(self, state: AbileneState, actor: int, action: int) -> dict[str, Any]:
        if action == OWE:
            return {"cash": state.cash[actor] - self.amount}
        return {"amount": BANK_LOAN, "interest": BANK_INTEREST} if action == BORROW else {}

    def why_not(self, state: AbileneState, actor: int, action: int) -> Message | None:
        if action == BORROW:
            return Message("abilene-why-bank-limit", "A23", amount=BANK_LIMIT)
        if action == OWE:
            return Message("abilene-why-credit-left", "A25")
        if action not in ASK:
            return None
        lender, amount, _ = ASK[action]
        if lender == actor or lender >= state.game.players:
            return Message("abilene-why-other-player", "A24")
        if lender in self.asked:
            return Message("abilene-why-asked", "A24", other=lender)
        return Message("abilene-why-lender-short", "A24", other=lender, amount=amount)

    def unavailable(self, state: AbileneState, actor: int) -> dict[str, Message]:
        tries = {"borrow": BORROW, "owe": OWE} | {
            f"ask {lender}": ASK.of((lender, LOAN_SIZES[0], LOAN_SIZES[0]))
            for lender in state.seats_from(actor)[1:]
        }
        return {
            name: reason
            for name, action in tries.items()
            if action not in state.actions_for(actor)
            and (reason := self.why_not(state, actor, action))
        }


class Offer(Decision["AbileneState"]):
    """The lender accepts, declines or counters once. Then the borrower has the last word (A24)."""

    def __init__(self, seat: int, loan: Loan) -> None:
        super().__init__(seat)
        self.loan = loan

    @property
    def is_counter(self) -> bool:
        return self.seat == self.loan.borrower

    def prompt(self, state: AbileneState) -> Message:
        key = "abilene-prompt-counter" if self.is_counter else "abilene-prompt-offer"
        return self.loan.told(key, self.seat)

    def actions(self, state: AbileneState, actor: int) -> list[int]:
        repayments = () if self.is_counter else (self.loan.amount + i for i in LOAN_INTERESTS)
        return [ACCEPT, DECLINE, *(COUNTER.of(r) for r in repayments if r > self.loan.repayment)]

    def apply(self, state: AbileneState, actor: int, action: int) -> None:
        loan = self.loan
        if action == ACCEPT:
            state.cash[loan.lender] -= loan.amount
            state.cash[loan.borrower] += loan.amount
            state.loans += (loan,)
            state.log(loan.told("abilene-lent", loan.lender))
        elif action == DECLINE:
            state.log(Message("abilene-declined", seat=actor))
        else:
            loan = loan._replace(repayment=COUNTER[action])
            state.log(loan.told("abilene-countered", actor))
            state.push(Offer(loan.borrower, loan))

    def why_not(self, state: AbileneState, actor: int, action: int) -> Message | None:
        if action not in COUNTER:
            return None
        if self.is_counter:
            return Message("abilene-why-one-counter", "A24")
        most = self.loan.amount + LOAN_INTERESTS[-1]
        return Message("abilene-why-counter", "A24", repayment=self.loan.repayment, most=most)
