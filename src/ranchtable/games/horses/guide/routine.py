"""What the guided first games with horses share: dealing, contests, and moves that are routine."""

from collections.abc import Sequence
from random import Random
from typing import Final, TypeVar

from ranchtable.core.parts.lesson import LEARNER, Ask, Lesson, Move, Play, Script
from ranchtable.core.steps import CHANCE
from ranchtable.games.horses.guide.subjects import (
    CONTEST,
)
from ranchtable.games.horses.rules.cards import Horse
from ranchtable.games.horses.rules.contests import RollInContest
from ranchtable.games.horses.state import HorseState

S = TypeVar("S", bound=HorseState)

_WINNING_DICE: Final = ("6", "3")
_LOSING_DICE: Final = ("2", "4")


def whichever(moves: Sequence[Move]) -> Move:
    """One that looks like chance, and is the same each time that the lesson is replayed."""
    return Random(len(moves)).choice(moves)


class HorseLesson(Lesson[S]):
    def horse(self, move: Move) -> Horse:
        game = self.state.game
        return game.horses[game.ids.index(move.words[1])]

    def own_horses(self, seat: int = LEARNER) -> list[Horse]:
        return [self.state.game.horses[owned] for owned in self.state.owned[seat]]

    def draw(self) -> Move:
        """The card that is drawn next."""
        return whichever(self.moves())

    def routine(self, winner: int = LEARNER) -> Ask | Play:
        """The next move, where the lesson has nothing to say. Any contest goes to `winner`."""
        step, moves = self.state.step, self.moves()
        if isinstance(step, RollInContest):
            wins = self.state.running_contest().entrants[step.place].seat == winner
            dice = (_WINNING_DICE if wins else _LOSING_DICE)[: len(moves[0].words) - 1]
            return self.as_usual(self.move(f"roll {' '.join(dice)}"))
        if moves[0].actor == CHANCE:
            return Play([self.draw()])
        return self.as_usual(max(moves, key=lambda move: bool(move.details.get("best"))), moves)

    def draws(self) -> Script:
        """The cards that are drawn before anybody is asked again."""
        while self.moves()[0].words[0] in ("deal", "draw"):
            yield Play([self.draw()])

    def contest(self, winner: int, entering: str = "", rolling: str = "") -> Script:
        """The running contest up to its prize, with these texts for the learner's part in it."""
        contest = self.state.running_contest()
        while self.state.contest is contest and contest.winner is None:
            cue = self.routine(winner)
            if isinstance(cue, Ask):
                is_roll = cue.moves[0].actor == CHANCE
                key = rolling if is_roll else entering or "horses-guide-enter-again"
                cue = self.ask(key, cue.moves[0], (), cue.moves) if key else cue
                cue = cue._replace(look=CONTEST)
            yield cue
