"""What a check finds in a pack, and where."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ranchtable.core.errors import InputError
from ranchtable.text.message import Argument, Message


class BadPack(InputError):
    """A pack with mistakes. Its text lists them all."""

    def __init__(self, problems: Sequence[Message], language: str = "en") -> None:
        super().__init__(problems, language)
        self.problems = list(problems)
        self._language = language

    def __str__(self) -> str:
        lines = [Message("pack-refused", count=len(self.problems)), *self.problems]
        return "\n  ".join(line.render(self._language) for line in lines)


@dataclass
class Findings:
    """Problems make a pack unusable. Notes only say how it was read."""

    problems: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    def file(self, name: str) -> Place:
        return Place(self, {"place": "file", "file": printable(name)})


@dataclass(frozen=True)
class Place:
    """A file or a spot in it. The sentence `pack-place` spells out its arguments."""

    findings: Findings
    args: dict[str, Argument]

    def row(self, row: int) -> Place:
        return self._narrowed(place="row", row=row)

    def cell(self, column: str, heading: str) -> Place:
        """A cell of this row."""
        return self._narrowed(place="cell", column=column, heading=printable(heading))

    def line(self, line: int, column: int) -> Place:
        return self._narrowed(place="line", row=line, column=column)

    def key(self, key: str) -> Place:
        """A key of this table. A longer way reads `horses[3].price`, counting from 1."""
        way = printable(key)
        if self.args["place"] == "key":
            way = f"{self.args['path']}.{way}"
        elif self.args["place"] == "entry":
            way = f"{self.args['path']}[{self.args['entry']}].{way}"
        return self._narrowed(place="key", path=way)

    def entry(self, number: int) -> Place:
        """An entry of the list at this key, counting from 1."""
        return self._narrowed(place="entry", entry=number)

    def problem(self, key: str, /, **args: Argument) -> None:
        self.findings.problems.append(Message(key, None, **self.args, **args))

    def note(self, key: str, /, **args: Argument) -> None:
        self.findings.notes.append(Message(key, None, **self.args, **args))

    def _narrowed(self, **args: Argument) -> Place:
        return Place(self.findings, self.args | args)


def printable(value: object) -> str:
    """Somebody's input, short and without anything that a terminal would obey."""
    text = str(value)
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:60])
    return shown + "…" * (len(text) > 60)
