"""The review of a finished game: each seat's chances, and the decisions that cost the most.

Every decision gets a quick look. The worst get a long one, since the worst of many rough
estimates are mostly noise.
"""

import asyncio
from collections.abc import Collection, Sequence
from functools import partial
from math import ceil
from time import monotonic
from typing import Final, NamedTuple

from ranchtable.bots.search.advice import Verdict
from ranchtable.bots.search.budget import Budget
from ranchtable.core.record import Record
from ranchtable.core.registry import family_of
from ranchtable.core.state import State
from ranchtable.core.view.moves import move_of
from ranchtable.tables.advice.hints import as_shown
from ranchtable.tables.advice.thinking import Thinking, chances_in, verdicts_on
from ranchtable.tables.match.match import Match
from ranchtable.wire.http import Mistake, Point, Review

MOST_POINTS: Final = 150
SUSPECTS: Final = 8  # For each seat.
SHOWN: Final = 3
LEAST_COST: Final = 0.02
QUICK_SHARE: Final = 0.6
LEAST_QUICK_MS: Final = 4
# What one decision may take of the whole time, so that a short game is reviewed sooner.
MOST_QUICK, MOST_LONG = 1 / 250, 1 / 40
CALL_MS: Final = 200  # A hint may have to wait for one call.
CALL_DECISIONS: Final = 25


class _Choice(NamedTuple):
    step: int
    seat: int
    played: int
    state: State


def _cost(judged: tuple[_Choice, Verdict]) -> float:
    choice, verdict = judged
    is_best = verdict.best == choice.played
    return 0 if is_best else verdict.chance_after_best - verdict.chance_after_played


def _worst(
    judged: Sequence[tuple[_Choice, Verdict]], seats: Collection[int], count: int, least: float
) -> list[tuple[_Choice, Verdict]]:
    """Each seat's worst first, then each seat's second worst, and so on."""
    ranked = sorted((each for each in judged if _cost(each) > least), key=_cost, reverse=True)
    by_seat = [[each for each in ranked if each[0].seat == seat] for seat in seats]
    return [own[rank] for rank in range(count) for own in by_seat if rank < len(own)]


def _survey(
    record: Record, seats: Collection[int], unchosen: Collection[int]
) -> tuple[list[tuple[int, State]], list[_Choice]]:
    """The positions to chart, by step, and the seats' decisions that had more than one answer."""
    starts, choices, turn = [], [], -1
    for step, state in enumerate(record.positions()):
        if state.turn != turn or state.is_over():
            starts.append((step, state.copy()))
            turn = state.turn
        if step < len(record.actions):
            seat, played = record.actions[step]
            if seat in seats and step not in unchosen and len(state.legal_actions(seat)) > 1:
                choices.append(_Choice(step, seat, played, state.copy()))
    return [*starts[: -1 : ceil(len(starts) / MOST_POINTS)], starts[-1]], choices


class Reviewer:
    """Fills in `review` as it goes."""

    def __init__(self, match: Match, people: Collection[int], thinking: Thinking) -> None:
        """It judges what people chose freely, or every decision at a table without people."""
        self.review = Review(seats=sorted(people or range(match.state.game.players)))
        self._record, self._unchosen = match.record(), set(match.unchosen if people else ())
        self._thinking = thinking
        self._ms = thinking.effort.review_ms

    async def run(self) -> None:
        review = self.review
        charted, choices = await asyncio.to_thread(
            _survey, self._record, review.seats, self._unchosen
        )
        states = [state for _, state in charted]
        chances = await self._thinking.advise(partial(chances_in, states), Budget())
        review.points = [
            Point(step=step, turn=state.turn, chances=[round(chance, 3) for chance in each])
            for (step, state), each in zip(charted, chances, strict=True)
        ]
        review.decisions = len(choices)
        fitting = max(int(self._ms * QUICK_SHARE / LEAST_QUICK_MS), 1)
        sample = choices[:: max(ceil(len(choices) / fitting), 1)]
        rough = await self._judge(sample, QUICK_SHARE, MOST_QUICK)
        review.judged = len(rough)
        suspects = [choice for choice, _ in _worst(rough, review.seats, SUSPECTS, 0)]
        close = await self._judge(suspects, 1 - QUICK_SHARE, MOST_LONG)
        worst = _worst(close, review.seats, SHOWN, LEAST_COST)
        review.mistakes = [await asyncio.to_thread(_told, *each) for each in worst]
        review.progress, review.done = 1, True

    async def _judge(
        self, choices: Sequence[_Choice], share: float, most: float
    ) -> list[tuple[_Choice, Verdict]]:
        """Within this share of the time. On a server that is far too busy, it stops short."""
        ms = max(int(self._ms * min(share / max(len(choices), 1), most)), 1)
        at_once = min(max(CALL_MS // ms, 1), CALL_DECISIONS)
        too_late, before = monotonic() + 1 + 3 * share * self._ms / 1000, self.review.progress
        judged: list[tuple[_Choice, Verdict]] = []
        while len(judged) < len(choices) and monotonic() < too_late:
            batch = choices[len(judged) : len(judged) + at_once]
            moves = [(as_shown(each.state, each.seat), each.played) for each in batch]
            work = partial(verdicts_on, moves, batch[0].step)
            verdicts = await self._thinking.advise(work, Budget(milliseconds=ms))
            judged += zip(batch, verdicts, strict=True)
            self.review.progress = round(before + share * len(judged) / len(choices), 3)
        return judged


def _told(choice: _Choice, verdict: Verdict) -> Mistake:
    step, seat, played, state = choice
    reasons = family_of(state.game).reasons
    return Mistake(
        step=step,
        turn=state.turn,
        seat=seat,
        view=state.view(seat),
        played=move_of(state, seat, played),
        better=move_of(state, seat, verdict.best),
        reason=reasons.for_preferring(as_shown(state, seat), verdict.best, played).data(),
        chance_after_played=round(verdict.chance_after_played, 3),
        chance_after_better=round(verdict.chance_after_best, 3),
    )
