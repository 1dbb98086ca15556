"""Reads and writes a table the way spreadsheets do."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Final, NamedTuple

from ranchtable.core.files.disk import FORMULA, as_text_cell
from ranchtable.games.packs.findings import Place, printable
from ranchtable.games.packs.values import tidy
from ranchtable.games.packs.words import Words

_SEPARATORS: Final = ",;\t|"
_HEADER_WITHIN: Final = 50  # Rows that are not empty,
_HEADER_BEFORE: Final = 50_000  # and characters.
_WIDEST: Final = 200  # Columns that are searched for headings.
_FEWEST_HEADINGS: Final = 3


class Cell(NamedTuple):
    value: object
    place: Place


class Sheet(NamedTuple):
    """Each row has a cell for every known column of the header."""

    header: Place
    columns: list[str]
    rows: list[dict[str, Cell]]


class _Header(NamedTuple):
    known: int
    separator: str
    row: int
    headings: list[str]


def read_sheet(text: str, place: Place, columns: Words[str], most_rows: int) -> Sheet | None:
    header = max(_possible_headers(text, columns), key=lambda h: h.known, default=None)
    if header is None or header.known < _FEWEST_HEADINGS:
        place.problem("pack-no-header", choices=columns.translated())
        return None
    positions = _positions(header, place.row(header.row), columns)
    try:
        lines = [line for line in _lines(text, header.separator) if line[0] > header.row]
    except csv.Error:
        place.problem("pack-open-quote")
        return None
    if len(lines) > most_rows:
        place.problem("pack-too-many", count=len(lines), most=most_rows)
        return None
    rows = [
        _row(cells, header, positions, place.row(number))
        for number, cells in lines
        if cells != header.headings and _is_aligned(cells, header, place.row(number))
    ]
    return Sheet(place.row(header.row), list(positions), rows)


def write_sheet(rows: Iterable[Sequence[object]], separator: str) -> str:
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(
        [as_text_cell(str(value)) for value in row] for row in rows
    )
    return out.getvalue()


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, numbered as a spreadsheet shows them."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    for number, cells in enumerate(reader, start=1):
        if "".join(cells).strip():
            yield number, cells


def _possible_headers(text: str, columns: Words[str]) -> Iterator[_Header]:
    """The header and the separator are found together: they give the most known headings."""
    for separator in _SEPARATORS:
        try:
            for number, cells in islice(_lines(text[:_HEADER_BEFORE], separator), _HEADER_WITHIN):
                known = {columns.find(cell) for cell in cells[:_WIDEST]} - {None}
                yield _Header(len(known), separator, number, cells)
        except csv.Error:  # With the wrong separator, quotes may never close.
            continue


def _positions(header: _Header, place: Place, columns: Words[str]) -> dict[str, int]:
    positions: dict[str, int] = {}
    ignored = []
    for position, heading in enumerate(map(tidy, header.headings[:_WIDEST])):
        column = columns.find(heading)
        if column in positions:
            place.cell(_letters(position), heading).problem("pack-column-twice")
        elif column is not None:
            positions[column] = position
        elif heading:
            ignored.append(printable(heading))
    if ignored:
        place.note("pack-ignored-columns", columns=ignored, count=len(ignored))
    return positions


def _is_aligned(cells: list[str], header: _Header, place: Place) -> bool:
    """A stray quote swallows the rows below it, and a stray separator shifts the cells after it."""
    width = len(header.headings)
    if any("\n" in cell and cell.count(header.separator) >= header.known - 1 for cell in cells):
        place.problem("pack-open-quote")
    elif any(map(str.strip, cells[width:])):
        place.problem("pack-row-too-long", count=len(cells), most=width)
    else:
        return True
    return False


def _row(
    cells: list[str], header: _Header, positions: dict[str, int], place: Place
) -> dict[str, Cell]:
    return {
        column: Cell(
            _unescaped(tidy(cells[position])) if position < len(cells) else "",
            place.cell(_letters(position), tidy(header.headings[position])),
        )
        for column, position in positions.items()
    }


def _unescaped(value: str) -> str:
    return value.removeprefix("'") if FORMULA.match(value) else value


def _letters(position: int) -> str:
    """A spreadsheet's name for a column: A to Z, then AA."""
    before, last = divmod(position, 26)
    return (_letters(before - 1) if before else "") + chr(ord("A") + last)
