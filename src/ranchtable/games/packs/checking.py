"""Reads a user's pack and finds all that is wrong with it."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from ranchtable.games.packs.catalogue import VERSION, all_parts, built_in, card_sheet
from ranchtable.games.packs.findings import BadPack, Findings
from ranchtable.games.packs.part import Part
from ranchtable.games.packs.sources import Files, files_at, files_in
from ranchtable.text.message import Message


@dataclass(frozen=True)
class PackReport:
    """Either the JSON-ready `pack`, which a game takes as it is, or the `problems`."""

    pack: dict[str, Any] | None
    problems: list[Message]
    notes: list[Message]

    def accepted(self, language: str = "en") -> dict[str, Any]:
        """The pack, or an InputError that lists the problems."""
        if self.pack is None:
            raise BadPack(self.problems, language)
        return self.pack

    def verdict(self) -> Message:
        """One sentence that sums up the check."""
        if self.pack is None:
            return Message("pack-refused", count=len(self.problems))
        return Message("pack-fine", count=len(self.pack[card_sheet().key]))


def check_pack(path: str | PathLike[str]) -> PackReport:
    """Reads a folder, a ZIP or a lone file."""
    findings = Findings()
    return check_files(files_at(Path(path), findings), findings, all_parts())


def check_upload(name: str, data: bytes) -> PackReport:
    """Reads a ZIP or a lone file from memory. No input makes it raise or touch a user's disk."""
    findings = Findings()
    return check_files(files_in(name, data, findings), findings, all_parts())


def check_files(files: Files, findings: Findings, parts: Iterable[Part[Any]]) -> PackReport:
    pack: dict[str, Any] = {"version": VERSION}
    places = {
        part: findings.file(files[part].name if part in files else part.file) for part in parts
    }
    for part, place in places.items():
        ours = built_in(part, VERSION)
        if part not in files:
            place.note("pack-falls-back")
            pack[part.key] = deepcopy(ours)
        elif (text := files[part].text(place)) is not None:
            pack[part.key] = part.read(text, place, ours)
    if not findings.problems:
        for part, place in places.items():
            part.check_with(pack, place)
    return PackReport(None if findings.problems else pack, findings.problems, findings.notes)
