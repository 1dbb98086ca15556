"""Asking for loans and granting them. Interest that goes to the best rival costs twice."""

from typing import Final

from ranchtable.games.abilene.rules import notation
from ranchtable.games.abilene.rules.loans import Loan, Offer, Payment
from ranchtable.games.abilene.rules.money import (
    BANK_INTEREST,
    BANK_LOAN,
    LOAN_INTERESTS,
    LOAN_SIZES,
    RUSTLED_STAKE,
)
from ranchtable.games.abilene.state import AbileneState

RESERVE: Final = RUSTLED_STAKE  # A lender keeps enough for a wrong guess.
SAFE_LEAD: Final = 3000  # So far ahead of a borrower, a bot lends a small sum as a favour.
FAVOUR: Final = 1000


def find_money(world: AbileneState, payment: Payment) -> int:
    """It asks one player if that beats the bank. Arrears cost nothing, so then it asks nobody."""
    seat = payment.seat
    if not world.credit(seat):
        return notation.OWE
    if payment.asked:
        return notation.BORROW
    missing, scores = payment.amount - world.cash[seat], world.scores()
    for lender in world.seats_from(seat)[1:]:
        if missing <= min(FAVOUR, _spare(world, lender)) and scores[lender] > scores[seat]:
            return notation.ASK.of((lender, missing, missing))
    for lender in world.seats_from(seat)[1:]:
        amount = min(_spare(world, lender), LOAN_SIZES[-1])
        loan = Loan(lender, seat, amount, amount + BANK_INTEREST)
        if amount >= BANK_LOAN and _beats_the_bank(world, loan):
            return notation.ASK.of((lender, amount, loan.repayment))
    return notation.BORROW


def answer(world: AbileneState, offer: Offer) -> int:
    loan = offer.loan
    if offer.is_counter:
        return notation.ACCEPT if _beats_the_bank(world, loan) else notation.DECLINE
    interest, scores = loan.repayment - loan.amount, world.scores()
    # A lender who is left short may have to pay the bank's interest.
    risk = BANK_INTEREST if loan.amount > _spare(world, loan.lender) else 0
    is_safe = scores[loan.lender] - scores[loan.borrower] >= SAFE_LEAD
    if interest > risk or (is_safe and not risk and loan.amount <= FAVOUR):
        return notation.ACCEPT
    return notation.COUNTER.of(loan.amount + min([i for i in LOAN_INTERESTS if i > risk]))


def _spare(world: AbileneState, lender: int) -> int:
    return world.cash[lender] - RESERVE


def _beats_the_bank(world: AbileneState, loan: Loan) -> bool:
    """At the bank's price it does, if the interest goes to a player who is not the one to beat."""
    scores, interest = world.scores(), loan.repayment - loan.amount
    best = max([score for seat, score in enumerate(scores) if seat != loan.borrower])
    is_harmless = scores[loan.lender] + interest <= best
    return world.credit(loan.borrower) > 0 and interest <= BANK_INTEREST and is_harmless
