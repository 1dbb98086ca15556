"""A guided first game: a match that follows a lesson, and is like any other once that ends."""

import logging
from collections.abc import Mapping
from random import SystemRandom
from typing import Any, Final, Self

from ranchtable.bots import Bot
from ranchtable.core.game import Game
from ranchtable.core.parts.lesson import (
    LEARNER,
    Ask,
    Chapter,
    Cue,
    Lesson,
    Play,
    Say,
    Script,
    control,
)
from ranchtable.core.registry import family_of
from ranchtable.core.state import State
from ranchtable.core.steps import CHANCE
from ranchtable.tables.match import ChanceSource, Entry, Guidance, Match, Progress, Refused, Task
from ranchtable.tables.setup import Setup
from ranchtable.text.message import Message

_END_TURN: Final = Ask(Message("guide-end-turn"), "", (), [control("end-turn")])

logger = logging.getLogger(__name__)


def lesson_for(game: Game) -> type[Lesson[Any]] | None:
    return family_of(game).lessons.get(game.mode)


def new_match(setup: Setup) -> Match:
    game = setup.load_game()
    lesson = lesson_for(game) if setup.guided else None
    return GuidedMatch(game, setup.people, lesson) if lesson else Match(game, setup.people)


class GuidedMatch(Match):
    """Each entry must be what the lesson waits for. The first that is not ends the lesson."""

    def __init__(self, game: Game, people: frozenset[int], lesson: type[Lesson[Any]]) -> None:
        super().__init__(game, people)
        self._lesson = lesson
        self._chapters: tuple[Chapter, ...] = ()
        self._cue: Cue | None = None
        self._script: Script | None = lesson(self.state).script()
        self._go_on()

    @property
    def cue(self) -> Cue | None:
        """What is due now. A turn that is played out is ended by a tap, as in any game."""
        must_end_turn = isinstance(self._cue, Ask | Play) and self._lingering() is not None
        return _END_TURN if must_end_turn else self._cue

    def guidance(self, seat: int | None) -> Guidance | None:
        """Only the learner gets it, since it speaks of that seat's secrets."""
        if self._cue is None or seat != LEARNER:
            return None
        cue, lesson = self.cue, self._lesson
        card = cue if isinstance(cue, Say | Ask) and not self._is_automatic() else None
        return {
            "title": self._chapters[-1].title.data(),
            "chapter": len(self._chapters),
            "chapters": lesson.chapters,
            "text": card.text.data() if card else None,
            "look": card.look if card else "",
            "taps": list(card.taps) if isinstance(card, Ask) else [],
            "builds_on": lesson.builds_on if len(self._chapters) == 1 else None,
            "is_spoken": lesson.is_spoken,
        }

    # What the match is waiting for

    def can_undo(self, seat: int) -> bool:
        return self._cue is None and super().can_undo(seat)

    def tasks(self) -> dict[int, Task]:
        is_held = isinstance(self._cue, Say | Play) and self._lingering() is None
        return {} if is_held else super().tasks()

    def progress(self) -> Progress:
        progress = super().progress()
        if self._cue is None or progress.over:
            return progress
        return progress._replace(waiting_for=(LEARNER,), runs_by_itself=LEARNER not in self.people)

    def automatic(self, chance: ChanceSource, bots: Mapping[int, Bot]) -> Entry | None:
        return super().automatic(chance, bots) if self._cue is None else self.scripted()

    def bots_to_choose(self) -> list[int]:
        return super().bots_to_choose() if self._cue is None else []

    def scripted(self) -> Entry | None:
        """The lesson's next entry that needs no person."""
        cue = self.cue
        if LEARNER not in self.people:  # A bot that stands in has nothing to learn.
            return Entry("end_guide", LEARNER)
        if not isinstance(cue, Ask | Play) or not self._is_automatic():
            return None
        move = SystemRandom().choice(cue.moves)
        return Entry("forced" if move.actor == LEARNER else "action", move.actor, move.action)

    def _is_automatic(self) -> bool:
        return not isinstance(self._cue, Say) and not self.tasks()

    # What the learner asks for

    def act(self, seat: int, text: str) -> Entry:
        return self._if_asked_for(super().act(seat, text))

    def roll(self, seat: int, chance: ChanceSource) -> Entry:
        cue = self.cue
        if isinstance(cue, Ask) and self.tasks().get(seat) == "roll":
            return Entry("action", CHANCE, cue.moves[0].action)
        return self._if_asked_for(super().roll(seat, chance))

    def end_turn(self, seat: int) -> Entry:
        return self._if_asked_for(super().end_turn(seat))

    def read_on(self, seat: int) -> Entry:
        if not isinstance(self._cue, Say):
            return super().read_on(seat)
        return Entry("read", seat)

    def end_guide(self, seat: int) -> Entry:
        return super().end_guide(seat) if self._cue is None else Entry("end_guide", seat)

    def _if_asked_for(self, entry: Entry) -> Entry:
        if self._cue is None or (self._fits(entry) and not self._is_automatic()):
            return entry
        is_reading = isinstance(self._cue, Say)
        raise Refused(Message("guide-read-first" if is_reading else "guide-other-move"))

    def _fits(self, entry: Entry) -> bool:
        cue = self.cue
        if not isinstance(cue, Ask | Play):
            return entry.kind == "read"
        if cue is _END_TURN:
            return entry.kind == "end_turn"
        return any((move.actor, move.action) == (entry.actor, entry.action) for move in cue.moves)

    # Following the journal

    def trial(self) -> Self:
        trial = super().trial()
        trial._script = None  # A generator cannot be copied.
        return trial

    def enter(self, entry: Entry, outcome: State | None = None) -> None:
        fits = self._fits(entry)
        super().enter(entry)  # In place, since the lesson holds on to the state.
        if not fits:
            self._cue = self._script = None
        elif entry.kind != "end_turn":
            self._go_on()

    def _go_on(self) -> None:
        if self._script is None:
            return
        try:
            while isinstance(cue := next(self._script, None), Chapter):
                self._chapters += (cue,)
            if isinstance(cue, Ask | Play):
                self._check(cue)
        except Exception:
            logger.exception("The lesson does not fit this game of %s", self.state.game.mode)
            cue = None
        self._cue = cue
        if cue is None:
            self._script = None

    def _check(self, cue: Ask | Play) -> None:
        """A cue that cannot be played would hold the game for ever."""
        state = self.state
        legal = [
            state.game.parse_action(m.action) in state.legal_actions(m.actor) for m in cue.moves
        ]
        if not legal or not all(legal):
            raise ValueError("it asks for a move that is not legal")
