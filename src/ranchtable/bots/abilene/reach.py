"""What Abilene's pieces can reach. A set of dice has bit n for the number n."""

from typing import Final

from ranchtable.games.abilene.rules.board import Board
from ranchtable.games.abilene.rules.fields import STEPS_TO_TOWN, TOWN, Field
from ranchtable.games.abilene.rules.notation import DRIVE, RIDE
from ranchtable.games.abilene.rules.routes import DRIVE_POINTS, HIGHEST_DIE, Route

# By set of dice, the chance that one of two dice shows one of its numbers.
CHANCE_OF: Final = [
    1 - (1 - dice.bit_count() / (HIGHEST_DIE + 1)) ** 2 for dice in range(2 << HIGHEST_DIE)
]


def _rides_between() -> list[list[list[Route]]]:
    table: list[list[list[Route]]] = [[[] for _ in range(TOWN)] for _ in range(TOWN)]
    for action in RIDE.actions:
        route = RIDE[action]
        table[route.start][route.end].append(route)
    return table


def _runs_from() -> list[list[Route]]:
    """By field, the drives that get as near to town as one turn can."""
    table: list[list[Route]] = [[] for _ in range(TOWN)]
    for action in DRIVE.actions:
        route = DRIVE[action]
        if STEPS_TO_TOWN[route.end] == max(STEPS_TO_TOWN[route.start] - DRIVE_POINTS, 0):
            table[route.start].append(route)
    return table


_RIDES_BETWEEN: Final = _rides_between()
_RUNS_FROM: Final = _runs_from()


def dice_between(board: Board, start: Field, end: Field) -> int:
    """Those that would take a cowboy there."""
    dice = 0
    for route in _RIDES_BETWEEN[start][end]:
        if route.is_open(board):
            dice |= 1 << route.steps
    return dice


def dice_to(board: Board, cowboys: list[Field], end: Field) -> int:
    dice = 0
    for start in cowboys:
        dice |= dice_between(board, start, end)
    return dice


def has_clear_run(board: Board, field: Field) -> bool:
    return any(board.is_free(route.end) and route.is_open(board) for route in _RUNS_FROM[field])
