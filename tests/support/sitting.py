"""A match without a server."""

from ranchtable.tables.match.journal import Command, Entry
from tests.support.serving import TAPS, Dice


def command(seat, what):
    """Notation, or one of TAPS."""
    return Command(what, seat) if what in TAPS else Command("act", seat, what)


def after_action(match, actor, action):
    return match.after([Entry("action", actor, match.state.game.format_action(action))])


class Sitting:
    """Keeps the latest match and all before it. What needs no person is played at once."""

    def __init__(self, match, chance=None, bots=None):
        self.match, self.chance, self.bots = match, chance or Dice(), bots or {}
        self.heads = []
        self.wait()

    @property
    def journal(self):
        return [head.entry for head in self.heads]

    def do(self, seat, *lines):
        for line in lines:
            self._advance(command(seat, line))
            self.wait()
        return self.match

    def wait(self):
        while (match := self.match).can_go_on() or match.bots_to_choose():
            if match.can_go_on():
                self._advance(Command("go_on"))
            else:
                seat = match.bots_to_choose()[0]
                action = self.bots[seat].choose(match.state.perspective(seat))
                self._advance(Command("bot", seat, match.state.game.format_action(action)))

    def _advance(self, order):
        self.heads += self.match.advance(order, self.chance)
        self.match = self.heads[-1]
