"""The routes that are worked out once, against walking the board field by field."""

from itertools import product
from random import Random

import pytest

from ranchtable.games.abilene.rules.board import FREE, HERD, Board
from ranchtable.games.abilene.rules.fields import FIELDS, NEIGHBOURS, TOWN
from ranchtable.games.abilene.rules.notation import RIDES_FROM


def walks(board, start, steps):
    """Those with at most one bend that pass over no piece, and do not stop in town."""
    for direction, turn, bend in product(range(6), (1, 2, 4, 5), range(1, steps + 1)):
        walk = [start]
        for step in range(steps):
            if walk[-1] is not None:
                walk.append(NEIGHBOURS[walk[-1]][(direction + turn * (step >= bend)) % 6])
        if walk[-1] not in (None, TOWN) and all(board.is_free(field) for field in walk[1:-1]):
            yield walk


@pytest.mark.parametrize("seed", range(3))
def test_a6_a_route_is_open_if_some_walk_is(seed):
    rng, board = Random(seed), Board(3)
    for _ in range(200):
        board.holders[rng.randrange(TOWN)] = rng.choice([FREE, FREE, FREE, FREE, HERD, 1])
    original, board = board, board.copy()
    for field in range(TOWN):
        original.holders[field] = HERD

    for start, steps in product(range(TOWN), range(1, 6)):
        possible = list(walks(board, start, steps))
        routes = [route for route in RIDES_FROM[start][steps] if route.is_open(board)]
        assert {route.end for route in routes} == {walk[-1] for walk in possible}
        for route in routes:
            assert [FIELDS[name] for name in route.open_path(board)] in possible
