"""Errors for input that cannot be used. Each is a ValueError whose text names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches

from ranchtable.text.message import Message


class InputError(ValueError):
    """An unknown mode, option or bot, or a file that cannot be read."""


class TooNew(InputError):
    """A later release wrote it. Nothing is wrong with it, so it must not be treated as damaged."""

    def __init__(self, what: str, known: int) -> None:
        super().__init__(what, known)

    def __str__(self) -> str:
        what, known = self.args
        return f"{what}, and this Ranchtable reads up to {known}. Please update Ranchtable."


class MalformedAction(InputError):
    """Text or a number that stands for no action of this game in any position."""


class IllegalAction(ValueError):
    """An action that the rules do not allow now. `reason` can be rendered in any language."""

    def __init__(self, reason: Message, where: str = "") -> None:
        super().__init__(reason, where)
        self.reason = reason
        self._where = where

    def __str__(self) -> str:
        return f"{self._where}: {self.reason}" if self._where else str(self.reason)


def quoted(value: object) -> str:
    """Somebody's input, made short and harmless enough for an error message."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def unknown(kind: str, name: object, known: Iterable[str]) -> InputError:
    """The error for a name that is not among the known ones, with the nearest as a suggestion."""
    names = list(known)
    nearest = get_close_matches(str(name)[:60].lower(), names, n=1)
    hint = f" Did you mean {nearest[0]!r}?" if nearest else ""
    return InputError(f"Unknown {kind} {quoted(name)}.{hint} Choose from: {', '.join(names)}.")
