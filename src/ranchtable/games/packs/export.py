"""Writes a pack out as files to edit."""

from os import PathLike
from pathlib import Path

from ranchtable.core.errors import InputError
from ranchtable.core.files.disk import write_atomically
from ranchtable.games.packs.catalogue import VERSION, all_parts, built_in_text
from ranchtable.games.packs.checking import check_files
from ranchtable.games.packs.findings import Findings
from ranchtable.games.packs.sources import files_at, part_named
from ranchtable.text.message import Message


def export_pack(
    folder: Path, language: str = "en", source: str | PathLike[str] | None = None
) -> list[Message]:
    """Writes the built-in pack, or `source`, and says what it did. No file is ever replaced."""
    findings = Findings()
    files = {} if source is None else files_at(Path(source), findings)
    pack = check_files(files, findings, all_parts()).accepted(language)
    if folder.exists() and not folder.is_dir():
        raise InputError(f"Cannot export to {folder}: it is a file, not a folder.")
    folder.mkdir(parents=True, exist_ok=True)
    # Beside a sheet such as "ours.csv", a new horses.csv would be played in its place.
    present = {part: folder / file.name for part, file in files_at(folder, Findings()).items()}
    present |= {part: path for path in folder.iterdir() if (part := part_named(path.name))}
    done = []
    for part in all_parts():
        if part in present:
            done.append(Message("pack-kept", file=str(present[part])))
            continue
        own = files[part].text(findings.file(part.file)) if part in files else None
        text = built_in_text(part, VERSION) if own is None else own
        write_atomically(folder / part.file, part.export(text, pack[part.key], language))
        done.append(Message("pack-written", file=str(folder / part.file)))
    return done
