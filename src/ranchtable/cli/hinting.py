"""Hints in the terminal: the browser's search and reasons, worded as the answers to give."""

import secrets
from collections.abc import Sequence

from ranchtable.cli.picker import Way, answers_for
from ranchtable.core.registry import family_of
from ranchtable.tables.advice.hints import as_shown
from ranchtable.tables.advice.thinking import Effort, good_move
from ranchtable.tables.match.match import Match
from ranchtable.text.catalogue import Translator
from ranchtable.wire.position import Decision


class Hinter:
    def __init__(self, say: Translator) -> None:
        self._say = say
        self._given: dict[tuple[int, int], str] = {}  # Asking again gives the same hint.

    def hint(self, match: Match, decision: Decision, ways: Sequence[Way]) -> str:
        if decision["hint"] != "open":
            return self._say("terminal-hint-covered" if decision["hint"] else "refused-no-hint")
        key = decision["seat"], decision["id"]
        if key not in self._given:
            game, perspective = match.state.game, as_shown(match.state, decision["seat"])
            action = good_move(perspective, secrets.randbits(63), Effort().hint)
            move = " → ".join(answers_for(game.format_action(action), ways))
            reason = family_of(game).reasons.for_move(perspective, action)
            self._given[key] = f"{self._say('hint-is', move=move)} {self._say.say(reason.data())}"
        return self._given[key]
