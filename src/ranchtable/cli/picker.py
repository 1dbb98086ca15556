"""Lets a person pick one of many moves in a few short questions."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

from rich.columns import Columns
from rich.text import Text

from ranchtable.cli.story import Narrator
from ranchtable.core.parts.terminal import Pick


class Way(NamedTuple):
    picks: list[Pick]
    action: str


class Helper(NamedTuple):
    """What is said when a person asks for a hint, or gives an answer that is not offered."""

    hint: Callable[[], str]
    why_not: Callable[[Sequence[str], str], str]  # It gets the labels picked so far, too.


class Undo(Exception):
    """The person wants their last move back."""


class Look(Exception):
    """The person wants to see their secrets on a shared screen, or to hide them."""


class Quit(Exception):
    """The person has left, or the input has ended."""


_KEYS: Final = {"u": Undo, "s": Look, "q": Quit}
HINT_KEYS: Final = ("h", "?")


def answers_for(action: str, ways: Sequence[Way]) -> list[str]:
    """What a person types for an action. A question with one answer is not asked."""
    picks = next(way.picks for way in ways if way.action == action)
    answers = []
    for depth, pick in enumerate(picks):
        same = [way for way in ways if way.picks[depth].label == pick.label]
        if len(same) < len(ways):
            answers.append(pick.label)
        ways = same
    return answers or [picks[0].label]


def _numbered(offered: Sequence[Pick]) -> dict[str, Pick]:
    """A label such as 2 stands at that number, so that no answer has two meanings."""
    numbers = [str(number) for number in range(1, len(offered) + 1)]
    own = {pick.label: pick for pick in offered if pick.label in numbers}
    others = (pick for pick in offered if pick.label not in own)
    return {number: own.get(number) or next(others) for number in numbers}


class Picker:
    def __init__(self, narrator: Narrator) -> None:
        self._console = narrator.console

    def read(self, prompt: str = "> ") -> str:
        try:
            answer = self._console.input(Text(prompt)).strip().casefold()
        except (EOFError, KeyboardInterrupt):
            raise Quit from None
        if answer in _KEYS:
            raise _KEYS[answer]
        return answer

    def pick(self, ways: Sequence[Way], helper: Helper) -> str:
        """The action that the answers lead to. `b` goes back a question."""
        asked: list[tuple[Sequence[Way], int]] = []
        depth = 0
        while len(ways) > 1 or not asked:
            offered = list({way.picks[depth].label: way.picks[depth] for way in ways}.values())
            # A question with one answer is skipped, unless the person would be asked nothing.
            is_skipped = len(offered) == 1 and len(ways) > 1
            picked = [pick.label for pick in ways[0].picks[:depth]]
            chosen = offered[0] if is_skipped else self._ask(offered, picked, helper)
            if chosen is None:
                ways, depth = asked.pop() if asked else (ways, depth)
                continue
            if not is_skipped:
                asked.append((ways, depth))
            ways = [way for way in ways if way.picks[depth].label == chosen.label]
            depth += 1
        return ways[0].action

    def _ask(self, offered: list[Pick], picked: list[str], helper: Helper) -> Pick | None:
        """An answer is a label, or its number in the list."""
        numbered = _numbered(offered)
        answers = {pick.label.casefold(): pick for pick in offered} | numbered
        if offered[0].question:
            self._console.print(offered[0].question, style="bold")
        entries = (
            Text.assemble(
                (f"{number:>2}) ", "dim"),
                pick.label,
                (f" {pick.note}" if pick.note else "", "italic"),
            )
            for number, pick in numbered.items()
        )
        self._console.print(Columns(entries, padding=(0, 3)))
        while (answer := self.read()) not in answers:
            if answer == "b":
                return None
            told = helper.hint() if answer in HINT_KEYS else helper.why_not(picked, answer)
            self._console.print(told)
        return answers[answer]
