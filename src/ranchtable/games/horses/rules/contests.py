"""Dice contests: the highest roll wins, and those tied for it roll again (T5, T14, T17, R14)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Generic, Literal, TypeAlias, TypeVar

from ranchtable.core.build import mypyc_attr
from ranchtable.core.events import EventForm
from ranchtable.core.numbers import highest
from ranchtable.core.steps import Chance, Step
from ranchtable.games.horses.rules.cards import Card
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.horses.state import HorseState

S = TypeVar("S", bound="HorseState")

ContestKind: TypeAlias = Literal["show", "raffle"]

MOST_TIES: Final = 3  # With many dice, the best is nearly always a six on both sides (G6).

_ROLLED: Final = EventForm("horses-rolled", "seat", "dice", "result")


@mypyc_attr(serializable=True)
class Prize(Generic[S]):
    """Plain data that never changes, like a step."""

    def award(self, state: S, winner: int) -> None:
        """Hand it over, or push the steps that do. Without a winner this is not called."""
        raise NotImplementedError


@mypyc_attr(serializable=True, acyclic=True)
class Entrant:
    """It never changes, so copies of a contest share their entrants."""

    def __init__(
        self,
        seat: int,
        dice: int,
        horse: Card | None = None,
        rolled: tuple[int, ...] = (),
        out: bool = False,
    ) -> None:
        self.seat = seat
        self.dice = dice
        self.horse = horse
        self.rolled = rolled
        self.out = out  # Beaten, while others roll off a tie.

    def showing(self, rolled: tuple[int, ...]) -> Entrant:
        return Entrant(self.seat, self.dice, self.horse, rolled)

    def beaten(self) -> Entrant:
        return Entrant(self.seat, self.dice, self.horse, self.rolled, out=True)


@mypyc_attr(serializable=True)
class Contest:
    """It lies on the table as `state.contest`, from its opening until the prize is handed over."""

    def __init__(
        self,
        kind: ContestKind,
        rule: str,
        prize: Prize[Any],
        discipline: int | None = None,
        sums_dice: bool = False,
    ) -> None:
        self.kind: ContestKind = kind
        self.rule = rule
        self.prize = prize
        self.discipline = discipline
        self.sums_dice = sums_dice
        self.entrants: list[Entrant] = []
        self.ties = 0
        self.winner: int | None = None

    def copy(self) -> Contest:
        twin = Contest(self.kind, self.rule, self.prize, self.discipline, self.sums_dice)
        twin.entrants = self.entrants.copy()
        twin.ties = self.ties
        twin.winner = self.winner
        return twin

    def result(self, rolled: tuple[int, ...]) -> int:
        result = 0
        for die in rolled:
            result = result + die if self.sums_dice else max(result, die)
        return result


def hold_contest(state: HorseState, contest: Contest, entering: list[Step[Any]]) -> None:
    """The `entering` steps may add entrants. Then all roll, and the winner gets the prize."""
    state.contest = contest
    state.push(_Round(), _Close())
    state.push_all(entering)


class _Round(Step["HorseState"]):
    """All who are still in roll. A sole entrant wins without rolling."""

    def run(self, state: HorseState) -> None:
        contest = state.running_contest()
        still_in = [place for place, entrant in enumerate(contest.entrants) if not entrant.out]
        if not still_in:
            state.log(Message("horses-no-entrants"))
        elif len(still_in) == 1:
            winner = contest.winner = contest.entrants[still_in[0]].seat
            alone = len(contest.entrants) == 1
            state.log(Message("horses-won", seat=winner, kind=contest.kind, alone=alone))
            contest.prize.award(state, winner)
        else:
            state.push(_Compare(), self)
            for place in reversed(still_in):
                contest.entrants[place] = contest.entrants[place].showing(())
                state.push(RollInContest(place))


class RollInContest(Chance["HorseState"]):
    """One entrant's dice, two at a time."""

    def __init__(self, place: int) -> None:
        self.place = place

    def prompt(self, state: HorseState) -> Message:
        contest = state.running_contest()
        entrant = contest.entrants[self.place]
        return Message("horses-prompt-roll", contest.rule, dice=entrant.dice, other=entrant.seat)

    def rollers(self, state: HorseState) -> tuple[int, ...]:
        # One tap throws them all, however many chance actions that takes.
        entrant = state.running_contest().entrants[self.place]
        return () if entrant.rolled else (entrant.seat,)

    def actions(self, state: HorseState, actor: int) -> list[int]:
        entrant, notation = state.running_contest().entrants[self.place], state.game.horse_notation
        return notation.one_die if entrant.dice - len(entrant.rolled) == 1 else notation.two_dice

    def apply(self, state: HorseState, actor: int, action: int) -> None:
        contest = state.running_contest()
        entrant = contest.entrants[self.place]
        rolled = entrant.rolled + state.game.horse_notation.roll[action]
        contest.entrants[self.place] = entrant.showing(rolled)
        if len(rolled) < entrant.dice:
            state.push(self)
        else:
            state.log_form(_ROLLED, entrant.seat, list(rolled), contest.result(rolled))


class _Compare(Step["HorseState"]):
    def run(self, state: HorseState) -> None:
        contest = state.running_contest()
        results = [0 if e.out else contest.result(e.rolled) for e in contest.entrants]
        best = highest(results)
        for place, result in enumerate(results):
            if result < best:
                contest.entrants[place] = contest.entrants[place].beaten()
        if results.count(best) > 1:
            tied = [entrant.seat for entrant in contest.entrants if not entrant.out]
            state.log(Message("horses-tied", seats=tied, result=best))
            contest.ties += 1
            if contest.ties == MOST_TIES and state.game.rules >= 2:
                _leave_one_die_each(state, contest)


def _leave_one_die_each(state: HorseState, contest: Contest) -> None:
    if any(entrant.dice > 1 and not entrant.out for entrant in contest.entrants):
        state.log(Message("horses-one-die-each", "G6"))
    contest.entrants = [e if e.out else Entrant(e.seat, 1, e.horse) for e in contest.entrants]


class _Close(Step["HorseState"]):
    def run(self, state: HorseState) -> None:
        state.contest = None
