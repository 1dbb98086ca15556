"""Fantasy Ranch for the search. It judges a position between two turns, or before the shows."""

from random import Random
from typing import Final

from ranchtable.bots.ranch.features.ending import reckon_last_shows
from ranchtable.bots.ranch.features.standing import Standing, moves_next
from ranchtable.bots.ranch.policy import choosing as heuristic
from ranchtable.bots.ranch.sense import exchange_helps, harmless_discards, is_discount
from ranchtable.bots.search.tactics import Tactics
from ranchtable.games.horses.rules.dealing import Refill
from ranchtable.games.horses.rules.shows import Enter
from ranchtable.games.ranch.pack.shows import SHOWS_PER_ROUND
from ranchtable.games.ranch.rules.bonus import RefillBonusDisplay
from ranchtable.games.ranch.rules.draft import Discard
from ranchtable.games.ranch.rules.housing import House
from ranchtable.games.ranch.rules.joining import PlaceTile
from ranchtable.games.ranch.rules.offers import Menu
from ranchtable.games.ranch.rules.turns import Turn
from ranchtable.games.ranch.state import RanchState


class RanchTactics(Tactics[RanchState]):
    def policy(self, world: RanchState, seat: int, rng: Random) -> int:
        return heuristic.choose(world, seat, rng)

    def is_quiet(self, world: RanchState, since: RanchState) -> bool:
        if world.phase != "shows":
            return world.turn > since.turn
        if world.contest is None or world.contest.entrants:
            return False
        is_first_show = world.shows_held % SHOWS_PER_ROUND == 0
        is_new = since.phase != "shows" or world.turn > since.turn
        return (is_first_show and is_new) or _is_last_round(world)

    def may_skip(self, world: RanchState) -> bool:
        return world.round > 0 and isinstance(world.steps[-1], (Refill, RefillBonusDisplay))

    def lookahead(self, world: RanchState) -> int:
        """In the last round, up to the shows, which can be reckoned."""
        return world.game.players if _is_last_round(world) else 0

    def is_final(self, world: RanchState) -> bool:
        return world.phase == "shows" and _is_last_round(world)

    def reckon(self, world: RanchState, seat: int) -> tuple[float, float]:
        return reckon_last_shows(world, seat)

    def doubt(self, world: RanchState) -> float:
        """Much is still to be dealt at the start, and at the end one card can decide."""
        return 0.1 if world.phase == "set_up" or _is_last_round(world) else 0.02

    def habit(self, world: RanchState, seat: int, rng: Random) -> int | None:
        step = world.steps[-1]
        if isinstance(step, (Enter, House, PlaceTile)):
            return self.policy(world, seat, rng)
        if isinstance(step, Menu):
            for action in world.actions_for(seat):
                if heuristic.costs_nothing(world, seat, action):
                    return action
        return None

    def candidates(self, world: RanchState, seat: int) -> list[int]:
        """The likeliest come first, in case the time runs out."""
        if isinstance(world.steps[-1], Discard):
            return harmless_discards(world, seat) or world.actions_for(seat)
        notation, first, last = world.game.notation, [], []
        is_turn = isinstance(world.steps[-1], Turn)
        # A sale or an exchange can wait until something is to be paid or housed.
        may_spend = world.main_actions > 0
        may_sell = may_spend or not is_turn
        for action in world.actions_for(seat):
            if action in notation.sell:
                if may_sell:
                    last.append(action)
            elif action in notation.exchange:
                if may_spend and exchange_helps(world, seat, notation.exchange[action]):
                    last.append(action)
            elif action in notation.work:
                last.append(action)
            elif is_discount(world, action):
                if may_spend:
                    first.append(action)
            elif action not in notation.move and not (action == notation.end and may_spend):
                first.append(action)
        return first + last

    def next_to_move(self, world: RanchState) -> int:
        return moves_next(world)

    def stage(self, world: RanchState) -> list[int]:
        left = world.game.numbers["rounds"] - world.round
        is_show = world.phase == "shows"
        return [
            world.game.players - 2,
            left,
            min(left, 1),
            min(left, 2),
            int(is_show),
            int(is_show and not left),
        ]

    def standing(self, world: RanchState, seat: int) -> list[int]:
        return Standing(world, seat).features()


def _is_last_round(world: RanchState) -> bool:
    return world.round == world.game.numbers["rounds"]


TACTICS: Final = RanchTactics(point=1, first_playouts=1)
