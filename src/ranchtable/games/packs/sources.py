"""Finds a pack's files in a folder, a ZIP or a lone file. Nothing is ever unpacked to disk."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import Any, Final, NamedTuple, TypeAlias

from ranchtable.core.files.decoding import UTF_8, NotText, decode
from ranchtable.games.packs.catalogue import all_parts, card_sheet
from ranchtable.games.packs.findings import Findings, Place, printable
from ranchtable.games.packs.part import Part

MAX_BYTES: Final = 1_000_000

_MOST_MEMBERS: Final = 500
_SHEETS: Final = (".csv", ".tsv")
_WORKBOOKS: Final = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".fods", ".numbers")
_ZIP_ERRORS: Final = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OverflowError,
    RuntimeError,
    ValueError,
)


class File(NamedTuple):
    name: str
    data: bytes

    def text(self, place: Place) -> str | None:
        """With plain line ends, and without the mark that MS-DOS puts at the end."""
        try:
            text, encoding = decode(self.data)
        except NotText:
            place.problem("pack-not-text")
            return None
        if encoding != UTF_8:
            place.note("file-encoding", encoding=encoding)
        return re.sub("\r{1,2}\n|\r", "\n", text.rstrip("\0\x1a"))


Files: TypeAlias = dict[Part[Any], File]


def files_at(path: Path, findings: Findings) -> Files:
    if not path.is_dir():
        return files_in(path.name, _head(path), findings)
    place = findings.file(path.resolve().name)
    if _workbook_in(path.resolve().name):
        place.problem("pack-workbook")
        return {}
    names = sorted(e.name for e in path.iterdir() if e.is_file() or _workbook_in(e.name))
    files = _collect(names, lambda name: _head(path / name), place)
    return files if _fits(sum(len(file.data) for file in files.values()), place) else {}


def files_in(name: str, data: bytes, findings: Findings) -> Files:
    """A lone file is the cards, unless its name says that it is another part."""
    place, suffix = findings.file(name), _bare(name).suffix
    if not _fits(len(data), place):
        return {}
    if suffix in _WORKBOOKS:
        place.problem("pack-workbook")
        return {}
    if suffix == ".zip" or data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        try:
            return _unzipped(data, place)
        except _ZIP_ERRORS:
            place.problem("pack-bad-zip")
            return {}
    if suffix == ".toml":
        return _collect([name], lambda _: data, place)
    return {card_sheet(): File(name, data)}


def part_named(name: str) -> Part[Any] | None:
    """Letter case does not matter, nor a `.txt` that Notepad or Excel has put at the end."""
    bare = _bare(name)
    if bare.suffix in (".txt", ".tsv"):
        bare = bare.with_suffix("" if len(bare.suffixes) > 1 else ".csv")
    return next((part for part in all_parts() if bare.name in part.names), None)


def _workbook_in(name: str) -> str | None:
    """Numbers may save one as a folder, so it may be any part of the way to a file."""
    way = PurePosixPath(name.replace("\\", "/")).parts
    return next((step for step in way if _bare(step).suffix in _WORKBOOKS), None)


def _head(path: Path) -> bytes:
    """Just enough of a file to tell that it is too large."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _fits(size: int, place: Place) -> bool:
    if size > MAX_BYTES:
        place.problem("pack-too-large", megabytes=MAX_BYTES // 1_000_000)
    return size <= MAX_BYTES


def _bare(name: str) -> PurePosixPath:
    return PurePosixPath(PurePosixPath(name.replace("\\", "/").lower()).name)


def _unzipped(data: bytes, place: Place) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        if not _fits(sum(member.file_size for member in members), place):
            return {}
        if len(members) > _MOST_MEMBERS:
            place.problem("pack-too-many", count=len(members), most=_MOST_MEMBERS)
            return {}
        if {"[Content_Types].xml", "content.xml"} & set(archive.namelist()):
            place.problem("pack-workbook")
            return {}
        # The other methods cannot be stopped early if the declared size is a lie.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise zipfile.BadZipFile

        def read(name: str) -> bytes:
            with archive.open(name) as file:
                return file.read(MAX_BYTES)

        return _collect((name for name in archive.namelist() if name[-1:] != "/"), read, place)


def _collect(names: Iterable[str], read: Callable[[str], bytes], place: Place) -> Files:
    """Hidden files are what Finder, Excel and LibreOffice leave behind."""
    findings, chosen, others, workbooks = place.findings, dict[Part[Any], str](), [], []
    for name in (name for name in names if not _bare(name).name.startswith((".", "~$"))):
        part = part_named(name)
        if workbook := _workbook_in(name):
            workbooks.append(workbook)
        elif part is None:
            others.append(name)
        elif part in chosen:
            findings.file(name).problem("pack-file-twice", name=printable(chosen[part]))
        else:
            chosen[part] = name

    cards = card_sheet()
    sheets = [name for name in others if _bare(name).suffix in _SHEETS]
    if cards not in chosen and len(sheets) == 1:  # Such as "horses (1).csv".
        chosen[cards] = sheets[0]
        findings.file(sheets[0]).note("pack-read-as", name=cards.file)
    elif cards not in chosen and sheets:
        place.problem("pack-which-sheet", name=cards.file)
    elif not chosen and not workbooks:
        place.problem("pack-no-files", names=[part.file for part in all_parts()])
    # A spreadsheet offers to save in its own format, and then the CSV file lacks the changes.
    for workbook in dict.fromkeys(workbooks):
        if cards in chosen:
            sheet = printable(PurePosixPath(chosen[cards]).name)
            findings.file(workbook).problem("pack-workbook-beside", name=sheet)
        else:
            findings.file(workbook).problem("pack-workbook")
    for name in others:
        if _bare(name).suffix in (*_SHEETS, ".toml") and name not in chosen.values():
            findings.file(name).note("pack-ignored-file")
    return {part: File(name, read(name)) for part, name in chosen.items()}
