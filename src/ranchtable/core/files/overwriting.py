"""Which files a run may write over. All of it is checked before the work starts."""

import os
from collections.abc import Iterable
from pathlib import Path

from ranchtable.core.errors import InputError


def is_same_file(one: Path, other: Path) -> bool:
    """Also through links. Names to come are compared as Windows and macOS do, without case."""
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()


def holds_something(path: Path) -> bool:
    """Nothing is lost by writing to an empty file, a pipe or a terminal."""
    return path.is_file() and path.stat().st_size > 0


def check_not_input(path: Path, inputs: Iterable[Path]) -> None:
    for source in inputs:
        if path.is_file() and is_same_file(path, source):
            raise InputError(
                f"Cannot save to {path}: this run reads {source}. Choose another name."
            )


def taken(path: Path, other_way: str = "") -> InputError:
    return InputError(
        f"{path} exists already. Choose another name{other_way}, or replace it with --force."
    )
