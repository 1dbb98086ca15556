"""Reading and writing users' files without hanging on them or leaving half of one behind."""

import os
import re
from pathlib import Path
from typing import Final

from ranchtable.core.errors import InputError

# A spreadsheet would run such a cell as a formula, but for an apostrophe before it.
FORMULA: Final = re.compile("'*[=+@-]")


def as_text_cell(text: str) -> str:
    return f"'{text}" if FORMULA.match(text) else text


def read_limited(path: Path, max_bytes: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise InputError(f"The file is larger than the limit of {max_bytes / 1e6:g} MB.")
    return data


def write_atomically(path: Path, text: str) -> None:
    """The file holds either all of the text or what it held before."""
    if path.exists() and not path.is_file():  # Such as a pipe, which must not be replaced.
        path.write_text(text, encoding="utf-8")
        return
    target = path.resolve()
    draft = _draft_of(target)
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    except OSError as error:
        raise type(error)(error.errno, error.strerror, str(path)) from None
    finally:
        if draft.exists():
            draft.unlink()


def check_writable(path: Path) -> None:
    """Said before play begins, so that nobody plays for an hour and then loses the result."""
    folder = path.resolve().parent
    if path.is_dir():
        raise InputError(f"Cannot save to {path}: it is a folder.")
    if not folder.is_dir():
        raise InputError(f"Cannot save to {path}: there is no folder {folder}.")
    is_stream = path.exists() and not path.is_file()
    if not os.access(path if is_stream else folder, os.W_OK):
        raise InputError(f"Cannot save to {path}: you may not write there.")
    if not is_stream:  # Permissions do not tell all, such as that a name is too long.
        draft = _draft_of(path.resolve())
        try:
            draft.touch()
            draft.unlink()
        except OSError as error:
            raise InputError(f"Cannot save to {path}: {error.strerror}.") from None


def _draft_of(target: Path) -> Path:
    return target.with_name(f".{target.name}.{os.getpid()}.tmp")
