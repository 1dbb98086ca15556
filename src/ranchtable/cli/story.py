"""Tells a game in the terminal, in the same sentences as the browser's log."""

from collections.abc import Iterable
from typing import Any, Final

from rich.console import Console
from rich.table import Table
from rich.text import Text

from ranchtable.core.game import Game
from ranchtable.core.parts.terminal import scene_for
from ranchtable.core.rule_sets import OWN, rule_set_of
from ranchtable.text.catalogue import Translator
from ranchtable.text.message import MessageData
from ranchtable.wire.table import COLOURS

_STYLES: Final = ("bright_red", "bright_blue", "yellow", "green")


class Narrator:
    """Players go by their colours here."""

    def __init__(self, game: Game, language: str) -> None:
        self.console = Console(markup=False, emoji=False, highlight=False)
        names = [Translator(language)(f"colour-{colour}") for colour in COLOURS[: game.players]]
        self.say = Translator(language, names)
        self._family = game.family
        self._rule_set = rule_set_of(type(game), game.options)
        self.scene = scene_for(game, self.say, _STYLES)

    def name_the_rules(self) -> None:
        if (name := self._rule_set) is not None:
            self.console.print(self.say("rules-in-force", name=self.say(f"rule-set-{name}")))
            if name != OWN:
                self.console.print(self.say(f"rule-set-{name}-about"), style="dim")

    def tell(self, events: Iterable[MessageData]) -> None:
        for event in events:
            sentence, seat = self.say.say(event), event["args"].get("seat")
            if event["key"] == "log-turn" and isinstance(seat, int):
                line = Text(f"\n{sentence}", style=f"bold {_STYLES[seat]}")
            else:
                line = Text.assemble("  ", sentence, (self.scene.aside(event), "dim"))
            self.console.print(line, soft_wrap=True)

    def conclude(self, view: dict[str, Any]) -> None:
        """The last position, how each score came about, and who won."""
        table = Table("", box=None)
        for name, style in zip(self.say.names, _STYLES, strict=False):
            table.add_column(name, justify="right", header_style=f"bold {style}")
        for source in view["score_parts"][0]:
            if any(amounts := [parts[source] for parts in view["score_parts"]]):
                label = self.say(f"{self._family}-score-{source}")
                table.add_row(label, *map(self.scene.amount, amounts))
        totals = map(self.scene.amount, view["scores"])
        table.add_row(self.say("score-total"), *totals, style="bold")
        winners = view["winners"]
        verdict = self.say("terminal-unfinished")
        if winners:
            verdict = self.say("log-winners", seats=winners, count=len(winners))
        for part in (self.scene.draw(view), table, Text(verdict, style="bold")):
            self.console.line()
            self.console.print(part)
