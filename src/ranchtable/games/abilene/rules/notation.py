"""Abilene's actions: their numbers, their text, and what each stands for."""

from collections.abc import Iterable
from itertools import accumulate, combinations, product
from typing import Final

from ranchtable.core.actions import ActionTable, Verb
from ranchtable.games.abilene.rules.fields import HATS, HERD_STARTS, NAMES, PASTURES, TOWN, Field
from ranchtable.games.abilene.rules.money import LOAN_INTERESTS, LOAN_SIZES
from ranchtable.games.abilene.rules.routes import HIGHEST_DIE, Route, drive_routes, ride_routes

SICK_PER_COLOUR: Final = 3

ACTIONS: Final = ActionTable()


def _onto(verb: str, fields: Iterable[Iterable[Field]]) -> Verb[Field]:
    return ACTIONS.verb(verb, ((field, NAMES[field]) for group in fields for field in group))


def _two_dice(verb: str) -> Verb[tuple[int, int]]:
    faces = range(HIGHEST_DIE + 1)
    return ACTIONS.verb(verb, (((a, b), f"{a} {b}") for a, b in product(faces, faces)))


def _by_start(verb: Verb[Route]) -> list[list[list[Route]]]:
    """`table[start][steps]` lists routes in the order of their actions."""
    table: list[list[list[Route]]] = [[[] for _ in range(HIGHEST_DIE + 1)] for _ in NAMES]
    for action in verb.actions:
        route = verb[action]
        route.action = action
        table[route.start][route.steps].append(route)
    return table


SICK: Final = ACTIONS.verb(
    "sick",
    (
        (fields, " ".join(NAMES[field] for field in fields))
        for starts in HERD_STARTS
        for fields in combinations(starts, SICK_PER_COLOUR)
    ),
)
DRIVE: Final = ACTIONS.verb("drive", ((r, str(r)) for f in range(TOWN) for r in drive_routes(f)))
ROLL: Final = _two_dice("roll")
RIDE: Final = ACTIONS.verb("ride", ((r, str(r)) for f in range(TOWN) for r in ride_routes(f)))
PEN: Final = _onto("pen", HERD_STARTS)
DUEL: Final = _two_dice("duel")
FLEE: Final = _onto("flee", HATS)
HIRE: Final = _onto("hire", HATS)
PASS: Final = ACTIONS.word("pass")
BELIEVE: Final = ACTIONS.word("believe")
DOUBT: Final = ACTIONS.word("doubt")
BORROW: Final = ACTIONS.word("borrow")
OWE: Final = ACTIONS.word("owe")
ASK: Final = ACTIONS.verb(
    "ask",
    (
        ((lender, loan, loan + interest), f"{lender} {loan} {loan + interest}")
        for lender, loan, interest in product(range(len(PASTURES)), LOAN_SIZES, LOAN_INTERESTS)
    ),
)
ACCEPT: Final = ACTIONS.word("accept")
DECLINE: Final = ACTIONS.word("decline")
COUNTER: Final = ACTIONS.verb(
    "counter",
    (
        (repayment, str(repayment))
        for repayment in sorted({sum(terms) for terms in product(LOAN_SIZES, LOAN_INTERESTS[1:])})
    ),
)

DRIVES_FROM: Final = _by_start(DRIVE)
RIDES_FROM: Final = _by_start(RIDE)
# By start and by the points that are left.
DRIVES_WITHIN: Final = [list(accumulate(by_steps)) for by_steps in DRIVES_FROM]
