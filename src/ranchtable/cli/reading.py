"""Reads a user's files for a command, and says what was guessed or passed over in them."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from ranchtable.core.errors import IllegalAction, InputError
from ranchtable.core.files.decoding import UTF_8, decode
from ranchtable.core.files.disk import read_limited
from ranchtable.core.record import MAX_BYTES, Record, read_json
from ranchtable.text.message import Message


class RecordFile:
    """A record whose actions are all legal."""

    def __init__(self, path: Path) -> None:
        try:
            text, encoding = decode(read_limited(path, MAX_BYTES))
            self.record = Record.from_json(text)
            self.end = self.record.replay()
        except (InputError, IllegalAction) as error:
            raise InputError(f"{path}: {error}") from None
        self.data: dict[str, Any] = read_json(text)  # Also the keys that a record ignores.
        note = Message("file-encoding", file=str(path), encoding=encoding)
        self.notes = () if encoding == UTF_8 else (note,)


def tell_notes(notes: Iterable[Message], language: str) -> None:
    for line in dict.fromkeys(note.render(language) for note in notes):
        print(line, file=sys.stderr)
