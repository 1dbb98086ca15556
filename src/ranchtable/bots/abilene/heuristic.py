"""The bot `heuristic` in Abilene. Moves are rated in dollars, and the best rating wins."""

from collections.abc import Callable
from math import ceil
from random import Random
from typing import Final

from ranchtable.bots.abilene.reach import CHANCE_OF, dice_between, dice_to, has_clear_run
from ranchtable.bots.search.rating import Rating, best_rated
from ranchtable.games.abilene.rules import notation
from ranchtable.games.abilene.rules.board import FREE, HERD, Board, Herd
from ranchtable.games.abilene.rules.driving import Drive
from ranchtable.games.abilene.rules.fields import PASTURE_OF, RADIUS, STEPS_TO_TOWN, TOWN, Field
from ranchtable.games.abilene.rules.health import chance_of_sick
from ranchtable.games.abilene.rules.hiring import Hire
from ranchtable.games.abilene.rules.loans import Loan, Offer, Payment
from ranchtable.games.abilene.rules.money import BANK_INTEREST, BANK_LOAN, RUSTLED_STAKE
from ranchtable.games.abilene.rules.riding import Pen, Ride
from ranchtable.games.abilene.rules.routes import DRIVE_POINTS
from ranchtable.games.abilene.rules.sales import Guess, Sale
from ranchtable.games.abilene.state import AbileneState

DIE_SHOWS: Final = 11 / 36  # The chance that at least one of two dice shows a given number.
COWBOY_WORTH: Final = 1200
SALES_TO_EARN_A_WAGE: Final = 8
CASH_RESERVE: Final = RUSTLED_STAKE


def choose(world: AbileneState, seat: int, rng: Random) -> int:
    return best_rated(world, seat, rating(world, seat), rng)


def rating(world: AbileneState, seat: int) -> Rating:
    match world.step:
        case Drive():
            return rate_drives(world, seat, lambda herd: _worth(seat, herd))
        case Ride():
            return _rate_rides(world, seat)
        case Pen():
            board = world.board
            return lambda a: (
                has_clear_run(board, notation.PEN[a]) - _threat(board, seat, notation.PEN[a])
            )
        case Guess() as guess:
            return _rate_guesses(world, seat, guess.sale.herd)
        case Hire():
            pays = world.game.herds_to_end - len(world.sales) >= SALES_TO_EARN_A_WAGE
            return lambda action: (action != notation.PASS) == pays
        case Payment():
            # Interest paid to a rival counts twice, so the bank is always the better lender.
            return lambda action: action in (notation.BORROW, notation.OWE)
        case Offer() as offer:
            return _rate_answers(world, offer)
    return lambda action: 0


def _threat(board: Board, seat: int, field: Field) -> float:
    """The chance that a rival can reach this field of the seat's pasture."""
    dice = 0
    if PASTURE_OF[field] == seat:
        for rival, cowboys in enumerate(board.cowboys):
            if rival != seat:
                dice |= dice_to(board, cowboys, field)
    return CHANCE_OF[dice]


def _worth(seat: int, herd: Herd) -> int:
    """Health is left out, since a bot that sold its sick herds first would be easy to read."""
    return Sale(seat, herd).price


def _progress(field: Field) -> float:
    """The share of a herd's worth that it has at this distance from town."""
    if field == TOWN:
        return 1.3
    in_reach = STEPS_TO_TOWN[field] <= DRIVE_POINTS
    return 0.3 + 0.06 * (RADIUS - STEPS_TO_TOWN[field]) + 0.25 * in_reach


def rate_drives(world: AbileneState, seat: int, worth: Callable[[Herd], float]) -> Rating:
    herds, tried = world.board.herds, world.board.copy()

    def rate(action: int) -> float:
        start, end = notation.DRIVE[action].start, notation.DRIVE[action].end
        before = _progress(start) * (1 - _threat(tried, seat, start) / 2)
        tried.holders[start] = FREE
        after = _progress(end) * (1 - _threat(tried, seat, end) / 2)
        tried.holders[start] = HERD
        stuck = end != TOWN and not has_clear_run(tried, end)
        return worth(herds[start]) * (after - before - 0.1 * stuck)

    return rate


def _rate_rides(world: AbileneState, seat: int) -> Rating:
    board, tried = world.board, world.board.copy()
    prey = [field for field in board.herds if PASTURE_OF[field] != seat]
    to_guard = [
        (field, _worth(seat, board.herds[field]) * _progress(field))
        for field in board.herds_on(seat)
        if STEPS_TO_TOWN[field] < RADIUS
    ]

    def rate(action: int) -> float:
        route = notation.RIDE[action]
        end = route.end
        tried.holders[route.start], tried.holders[end] = FREE, seat
        guarded = 0.0
        for field, worth in to_guard:
            guarded -= worth * _threat(tried, seat, field)
        tried.holders[route.start], tried.holders[end] = seat, board.holders[end]
        if end in board.herds:
            herd, victim = board.herds[end], PASTURE_OF[end]
            harm = _worth(victim, herd) * _progress(end) if victim < world.game.players else 0
            return guarded + 0.4 * _worth(seat, herd) + harm
        if (rival := board.cowboy_at(end)) is not None:
            # A duel is even, and only a cowboy who loses away from home is shot.
            shot = (PASTURE_OF[end] != rival) - (PASTURE_OF[end] != seat)
            return guarded + COWBOY_WORTH * shot / 2
        return guarded + _outlook(board, seat, end, prey)

    return rate


def _outlook(board: Board, seat: int, field: Field, prey: list[Field]) -> float:
    """What a cowboy on this empty field can hope for: herds within reach, and a safe place."""
    dice = 0
    for herd in prey:
        dice |= dice_between(board, field, herd)
    at_home = PASTURE_OF[field] == seat
    in_the_way = at_home and STEPS_TO_TOWN[field] < DRIVE_POINTS
    return 150 * dice.bit_count() * DIE_SHOWS + 40 * at_home - 120 * in_the_way


def _rate_guesses(world: AbileneState, seat: int, herd: Herd) -> Rating:
    """The odds count the sick herds of that colour that were sold or seen."""
    sick = chance_of_sick(world, seat, herd)
    believing = (1 - sick) * world.game.believed_pays - sick
    return lambda action: believing if action == notation.BELIEVE else 2 * sick - 1


def _bank_interest(shortfall: int) -> int:
    return BANK_INTEREST * ceil(max(shortfall, 0) / BANK_LOAN)


def _lenders_gain(world: AbileneState, loan: Loan) -> int:
    """The interest, less what the bank will charge if the lender runs short by lending."""
    shortfall = CASH_RESERVE - world.cash[loan.lender]
    cost = _bank_interest(shortfall + loan.amount) - _bank_interest(shortfall)
    return loan.repayment - loan.amount - cost


def _rate_answers(world: AbileneState, offer: Offer) -> Rating:
    loan = offer.loan

    def rate(action: int) -> float:
        if action == notation.DECLINE:
            return 0
        if offer.is_counter:
            at_the_bank = _bank_interest(loan.amount) if world.credit(loan.borrower) else 0
            return at_the_bank - (loan.repayment - loan.amount) - 1
        if action == notation.ACCEPT:
            return 1 if _lenders_gain(world, loan) > 0 else -1
        # The lowest counter that pays is the likeliest to be accepted.
        repayment = notation.COUNTER[action]
        return 1 / repayment if _lenders_gain(world, loan._replace(repayment=repayment)) > 0 else -1

    return rate
