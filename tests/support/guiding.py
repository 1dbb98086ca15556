"""A guided game without a server, and a learner who does as the card says."""

from random import Random

from ranchtable import load
from ranchtable.bots.catalogue import RandomBot
from ranchtable.core.parts.lesson import LEARNER, PLAYERS, RIVAL, Say
from ranchtable.core.registry import MODES
from ranchtable.core.rule_sets import table_defaults
from ranchtable.tables.match.guided import GuidedMatch, lesson_for
from tests.support.sitting import Sitting


def guided_game(mode):
    return load(mode, PLAYERS, **table_defaults(MODES[mode]))


class Learner(Sitting):
    """Without a seed it makes the moves that are pointed at, and with one any that will do."""

    def __init__(self, mode, seed=None, lesson=None, game=None):
        game, rng = game or guided_game(mode), Random(seed)
        match = GuidedMatch(game, frozenset({LEARNER}), lesson or lesson_for(game))
        super().__init__(match, lambda s: s.sample_chance(rng), {RIVAL: RandomBot(rng.random())})
        self.rng, self.is_wilful, self.cards = rng, seed is not None, []

    def step(self):
        match = self.match
        cue, task = match.cue, match.tasks().get(LEARNER)
        if cue:
            self.cards.append(match.guidance(LEARNER))
        if isinstance(cue, Say):
            self.do(LEARNER, "read_on")
        elif task != "act":
            self.do(LEARNER, task)
        elif cue:
            self.do(
                LEARNER, (self.rng.choice(cue.moves) if self.is_wilful else cue.moves[0]).action
            )
        else:
            action = self.rng.choice(match.state.legal_actions(LEARNER))
            self.do(LEARNER, match.state.game.format_action(action))

    def finish_the_lesson(self):
        while self.match.cue:
            self.step()
        return self
