"""The sums of money in the rules."""

from typing import Final

STARTING_CASH: Final = 2000  # A3
WAGE: Final = 2000  # A18
OWN_PRICE: Final = 1000  # A20
RUSTLED_PRICE: Final = 2000
OWN_STAKE: Final = 500  # A21
RUSTLED_STAKE: Final = 1000
BANK_LOAN: Final = 2000  # A23
BANK_INTEREST: Final = 500
BANK_LIMIT: Final = 10_000
LOAN_SIZES: Final = range(500, 4001, 500)  # A24
LOAN_INTERESTS: Final = range(0, 2001, 500)
