"""What a game's `terminal.py` offers, so that `ranchtable play` can show it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rich.console import RenderableType

from ranchtable.text.catalogue import Translator
from ranchtable.text.message import MessageData


class Pick(NamedTuple):
    """One short step towards a move: the answer `label` to a question, with a `note` beside it.

    An empty question stands for the prompt itself.
    """

    question: str
    label: str
    note: str = ""


class TerminalScene:
    """Each game's `terminal` module has a subclass named `Scene`. It sees views, never a state."""

    def __init__(self, say: Translator, styles: Sequence[str], content: Any) -> None:
        self.say = say
        self.content = content  # What `Game.content` returns.
        self.styles = styles  # Each seat's colour, as Rich names it.

    def draw(self, view: Any) -> RenderableType:
        raise NotImplementedError

    def picks(self, view: Any, action: str, details: Mapping[str, Any]) -> list[list[Pick]]:
        """The series of picks that lead to a legal action. Most actions have one."""
        raise NotImplementedError

    def aside(self, event: MessageData) -> str:
        """What a browser would show on the board rather than say."""
        return ""

    def amount(self, score: int) -> str:
        return str(score)
