"""A game between two people in which every kind of action is used, with dice chosen for that."""

from copy import deepcopy
from random import Random

from playwright.sync_api import expect

from ranchtable.games import find_mode
from ranchtable.tables.match.match import Match
from tests.browser.inspecting import inspect_on_sight
from tests.support.serving import Dice
from tests.support.sitting import Sitting


def rehearse(game, seed, choose):
    """The same game as the browser's with these dice, but without a browser."""
    dice = Dice()
    dice.rng = Random(seed)
    sitting = Sitting(Match(game, frozenset({0, 1})), dice)
    while not (match := sitting.match).state.is_over():
        seat, task = next(iter(match.tasks().items()))
        actions = map(game.format_action, match.state.legal_actions(seat) if task == "act" else ())
        sitting.do(seat, choose(actions) if task == "act" else task)
    return choose.used


class Tour:
    """`choose` is a fresh `Variety`. The first game in which it uses all `verbs` is set up."""

    def __init__(self, site, dice, mode, verbs, choose, pack=None, **options):
        game = find_mode(mode)(2, options, pack)
        fitting = (n for n in range(3000) if rehearse(game, n, deepcopy(choose)).keys() >= verbs)
        dice.rng = Random(next(fitting))
        self.access = site.new_table(mode, [None, None], pack=game.pack_data(), **options)
        self._site, self._verbs, self._choose = site, verbs, choose

    def play(self, both, click_action, *parts):
        """Plays to the end, and inspects each of the `parts` on the way."""
        unseen = inspect_on_sight(both, *parts)
        while not both.position["view"]["over"]:
            # Cards in a hand are among the moves only while it is open.
            decision = both.decision()
            actions = ["play", *(move["action"] for move in decision["moves"])]
            if decision["peek"] and deepcopy(self._choose)(actions) == "play":
                both.tap("[data-do=open-hand]")
                expect(both.page.locator(".bonus .ability").first).to_be_visible()
                both.settle()
            both.answer(click_action, self._choose)
        expect(both.page.locator(".final-score")).to_be_visible()
        assert self._choose.used.keys() >= self._verbs
        assert unseen == []
        both.check_the_totals(self._site)
