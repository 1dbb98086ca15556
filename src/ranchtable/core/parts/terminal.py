"""What a game's `terminal/` offers, so that `ranchtable play` can show it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from rich.console import RenderableType
from rich.text import Text

from ranchtable.core.game import Game
from ranchtable.core.registry import family_of
from ranchtable.core.view.shapes import View
from ranchtable.text.catalogue import Translator
from ranchtable.text.message import MessageData

Barred: TypeAlias = Mapping[str, MessageData]  # What a decision calls `unavailable`.


class Pick(NamedTuple):
    """One short step towards a move: the answer `label` to a question, with a `note` beside it.

    An empty question stands for the prompt itself.
    """

    question: str
    label: str
    note: str = ""


class TerminalScene:
    """It sees views, never a state. This one lists a view's own keys, and asks in notation.

    A game does better with a subclass of its own.
    """

    def __init__(self, say: Translator, styles: Sequence[str], content: Any) -> None:
        self.say = say
        self.content = content  # What `Game.content` returns.
        self.styles = styles  # Each seat's colour, as Rich names it.

    def draw(self, view: Any) -> RenderableType:
        own = (key for key in view if key not in View.__annotations__)
        return Text("\n".join(f"{key}: {json.dumps(view[key], ensure_ascii=False)}" for key in own))

    def picks(self, view: Any, action: str, details: Mapping[str, Any]) -> list[list[Pick]]:
        """The series of picks that lead to a legal action. Most actions have one."""
        return [[Pick("", action)]]

    def why_not(
        self, view: Any, picked: Sequence[str], answer: str, barred: Barred
    ) -> MessageData | None:
        """Why `answer`, in lower case, is not offered after the labels that have been `picked`."""
        return barred.get(answer)

    def aside(self, event: MessageData) -> str:
        """What a browser would show on the board rather than say."""
        return ""

    def amount(self, score: int) -> str:
        return str(score)


def scene_for(game: Game, say: Translator, styles: Sequence[str]) -> TerminalScene:
    kind = family_of(game).terminal()
    return kind(say, styles, game.content())
