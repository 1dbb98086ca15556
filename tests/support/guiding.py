"""A guided game without a server, and a learner who does as the card says."""

from random import Random

from ranchtable import load
from ranchtable.bots.catalogue import RandomBot
from ranchtable.core.parts.lesson import LEARNER, PLAYERS, RIVAL, Say
from ranchtable.tables.guiding import GuidedMatch, lesson_for


class Learner:
    """Without a seed it makes the moves that are pointed at, and with one any that will do."""

    def __init__(self, mode, seed=None, lesson=None):
        game = load(mode, PLAYERS)
        self.match = GuidedMatch(game, frozenset({LEARNER}), lesson or lesson_for(game))
        self.rng = Random(seed)
        self.is_wilful = seed is not None
        self.journal = []
        self.cards = []
        self.wait()

    def chance(self, state):
        return state.sample_chance(self.rng)

    def enter(self, entry):
        self.match.trial().enter(entry)
        self.match.enter(entry)
        self.journal.append(entry)

    def wait(self):
        while entry := self.match.automatic(self.chance, {RIVAL: RandomBot(self.rng.random())}):
            self.enter(entry)

    def step(self):
        match = self.match
        cue, task = match.cue, match.tasks().get(LEARNER)
        if cue:
            self.cards.append(match.guidance(LEARNER))
        if isinstance(cue, Say):
            entry = match.read_on(LEARNER)
        elif task == "roll":
            entry = match.roll(LEARNER, self.chance)
        elif task == "end_turn":
            entry = match.end_turn(LEARNER)
        elif cue:
            move = self.rng.choice(cue.moves) if self.is_wilful else cue.moves[0]
            entry = match.act(LEARNER, move.action)
        else:
            action = self.rng.choice(match.state.legal_actions(LEARNER))
            entry = match.act(LEARNER, match.state.game.format_action(action))
        self.enter(entry)
        self.wait()

    def finish_the_lesson(self):
        while self.match.cue:
            self.step()
        return self
