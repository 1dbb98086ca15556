"""Lets a person pick one of many moves in a few short questions."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from rich.columns import Columns
from rich.text import Text

from ranchtable.cli.story import Narrator
from ranchtable.core.parts.terminal import Pick


class Way(NamedTuple):
    picks: list[Pick]
    action: str


class Undo(Exception):
    """The person wants their last move back."""


class Look(Exception):
    """The person wants to see their secrets on a shared screen, or to hide them."""


class Quit(Exception):
    """The person has left, or the input has ended."""


_KEYS: Final = {"u": Undo, "s": Look, "q": Quit}


class Picker:
    def __init__(self, narrator: Narrator) -> None:
        self._console = narrator.console
        self._say = narrator.say

    def read(self, prompt: str = "> ") -> str:
        try:
            answer = self._console.input(Text(prompt)).strip().casefold()
        except (EOFError, KeyboardInterrupt):
            raise Quit from None
        if answer in _KEYS:
            raise _KEYS[answer]
        return answer

    def pick(self, ways: Sequence[Way]) -> str:
        """The action that the answers lead to. `b` goes back a question."""
        asked: list[tuple[Sequence[Way], int]] = []
        depth = 0
        while len(ways) > 1 or not asked:
            offered = list({way.picks[depth].label: way.picks[depth] for way in ways}.values())
            # A question with one answer is skipped, unless the person would be asked nothing.
            is_skipped = len(offered) == 1 and len(ways) > 1
            chosen = offered[0] if is_skipped else self._ask(offered)
            if chosen is None:
                ways, depth = asked.pop() if asked else (ways, depth)
                continue
            if not is_skipped:
                asked.append((ways, depth))
            ways = [way for way in ways if way.picks[depth].label == chosen.label]
            depth += 1
        return ways[0].action

    def _ask(self, offered: list[Pick]) -> Pick | None:
        """An answer is a label, or its number in the list if the labels are not numbers."""
        numbered = not any(pick.label.isdecimal() for pick in offered)
        answers = {pick.label.casefold(): pick for pick in offered}
        if numbered:
            answers |= {str(number): pick for number, pick in enumerate(offered, start=1)}
        if offered[0].question:
            self._console.print(offered[0].question, style="bold")
        entries = (
            Text.assemble(
                (f"{number:>2}) " if numbered else "", "dim"),
                pick.label,
                (f" {pick.note}" if pick.note else "", "italic"),
            )
            for number, pick in enumerate(offered, start=1)
        )
        self._console.print(Columns(entries, padding=(0, 3)))
        while (answer := self.read()) not in answers:
            if answer == "b":
                return None
            self._console.print(self._say("terminal-not-offered"))
        return answers[answer]
