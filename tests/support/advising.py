"""Positions to ask for hints in, and thinking that a test holds in its hand."""

import asyncio
from concurrent.futures import Future
from queue import Queue
from typing import NamedTuple

import ranchtable
from ranchtable import CHANCE, Perspective
from ranchtable.bots.search.budget import Budget
from ranchtable.core.registry import family_of
from ranchtable.tables.advice.hints import as_shown
from ranchtable.tables.advice.thinking import Effort, verdicts_on
from tests.support.playing import played


class Question(NamedTuple):
    level: str | None  # None for a hint.
    perspective: Perspective
    budget: Budget | None
    future: Future

    def answer(self, action=None):
        """By default with the first legal action. Returns the notation."""
        game = self.perspective.game
        number = game.parse_action(action) if action else self.perspective.legal_actions()[0]
        self.future.set_result(number)
        return game.format_action(number)


class HeldThinking:
    """Bots and hints think until the test answers for them."""

    effort = Effort()

    def __init__(self):
        self.questions = Queue()

    def next(self):
        return self.questions.get(timeout=30)

    def warm(self):
        pass

    async def bots_move(self, level, perspective, budget):
        self.questions.put(question := Question(level, perspective, budget, Future()))
        question.future.set_running_or_notify_cancel()  # As in a worker, it cannot be stopped.
        return await asyncio.wrap_future(question.future)

    async def hint(self, perspective):
        return await self.bots_move(None, perspective, None)


class Judge:
    """Reviews in this process, with a test's own `verdict(perspective, played)`."""

    def __init__(self, verdict, effort=HeldThinking.effort):
        self.effort = effort
        self.spent_ms = 0
        self._verdict = verdict

    async def advise(self, work, budget):
        if work.func is not verdicts_on:
            return work(budget)
        moves = work.args[0]
        self.spent_ms += budget.milliseconds * len(moves)
        return [self._verdict(*move) for move in moves]


def choices_in(mode, players=2, styles=("erratic", "random"), seeds=range(1, 4), **options):
    """Yields record, step, seat and the notation of each legal action, where there is a choice."""
    game = ranchtable.load(mode, players=players, **options)
    for record in (played(game, style, seed) for seed in seeds for style in styles):
        for step, (state, (seat, _)) in enumerate(
            zip(record.positions(), record.actions, strict=False)
        ):
            if seat != CHANCE and len(actions := state.legal_actions(seat)) > 1:
                yield record, step, seat, [game.format_action(action) for action in actions]


def because(state, line, rather_than=None):
    """A hint's reason for a move such as "0: pass" in English, or a review's for preferring it."""
    seat, _, text = line.partition(": ")
    game, perspective = state.game, as_shown(state, int(seat))
    action, reasons = game.parse_action(text), family_of(game).reasons
    if rather_than is None:
        reason = reasons.for_move(perspective, action)
    else:
        reason = reasons.for_preferring(perspective, action, game.parse_action(rather_than))
    return reason.render("en", ["Anna", "Ben", "Cleo"])


def alone_at(site, record, step, seat):
    """A table at this step, with bots in the other seats."""
    players = [None if each == seat else "random" for each in range(record.game.players)]
    return site.upload(record, players, stop=step)
