"""Every way that a herd or cowboy could go on an empty board, worked out once (A8, A11, A12)."""

from __future__ import annotations

from collections.abc import Iterator
from sys import intern
from typing import Any, Final, TypeAlias

from ranchtable.core.build import mypyc_attr
from ranchtable.games.abilene.rules.board import Board
from ranchtable.games.abilene.rules.fields import (
    NAMES,
    NEIGHBOURS,
    PASTURE_OF,
    TOWN,
    Field,
    FieldSet,
)

Path: TypeAlias = tuple[Field, ...]  # The fields stepped on, without the start.

DRIVE_POINTS: Final = 3
HIGHEST_DIE: Final = 5


@mypyc_attr(acyclic=True)
class Route(FieldSet):
    """A start, an end and a length. All paths that lead that way are one action.

    As a set, it has the fields that its first path passes over. Its detour has the other paths.
    """

    def __init__(self, start: Field, paths: list[Path]) -> None:
        super().__init__(paths[0][:-1])
        self.end = paths[0][-1]
        self.action: Any = -1  # Set by the notation. As an `int`, it is made anew for each list.
        self._detour = Route(start, paths[1:]) if len(paths) > 1 else None
        self.start = start
        self.steps = len(paths[0])
        self.ends = intern(f"{NAMES[start]} {NAMES[self.end]}")
        self._path = paths[0]

    def is_open(self, board: Board) -> bool:
        """No piece passes over another (A6)."""
        if self.low & board.holders.low or self.high & board.holders.high:
            return self._detour is not None and self._detour.is_open(board)
        return True

    def open_path(self, board: Board) -> list[str]:
        """The names along a path that is open, from the start to the end."""
        if self.low & board.holders.low or self.high & board.holders.high:
            assert self._detour is not None, "the route is blocked"
            return self._detour.open_path(board)
        names = [NAMES[self.start]]
        for field in self._path:
            names.append(NAMES[field])
        return names

    def __str__(self) -> str:
        return f"{self.ends} {self.steps}"


def _straight_on(start: Field, direction: int, longest: int) -> Iterator[Path]:
    path: Path = ()
    field = NEIGHBOURS[start][direction]
    while field is not None and len(path) < longest:
        path += (field,)
        yield path
        field = NEIGHBOURS[field][direction]


def _paths(start: Field, longest: int) -> Iterator[Path]:
    """Paths that change direction at most once, and never by 180°."""
    for direction in range(6):
        for first_leg in _straight_on(start, direction, longest):
            yield first_leg
            for turn in (1, 2, 4, 5):
                rest = longest - len(first_leg)
                for second_leg in _straight_on(first_leg[-1], (direction + turn) % 6, rest):
                    yield first_leg + second_leg


def _routes(start: Field, paths: Iterator[Path]) -> list[Route]:
    ways: dict[tuple[int, Field], list[Path]] = {}
    for path in paths:
        ways.setdefault((len(path), path[-1]), []).append(path)
    return [Route(start, ways[key]) for key in sorted(ways)]


def drive_routes(start: Field) -> list[Route]:
    """A herd stays on its pasture, but for a last step into town (A8, A9)."""

    def stays(path: Path) -> bool:
        on_the_range = path[:-1] if path[-1] == TOWN else path
        return all(PASTURE_OF[field] == PASTURE_OF[start] for field in on_the_range)

    return _routes(start, filter(stays, _paths(start, DRIVE_POINTS)))


def ride_routes(start: Field) -> list[Route]:
    """A cowboy goes anywhere, and may cross town but not stop there (A11, A12)."""
    return _routes(start, (path for path in _paths(start, HIGHEST_DIE) if path[-1] != TOWN))
