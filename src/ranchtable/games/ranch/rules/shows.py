"""A round's two shows and their prizes (R3, R14, R26, R31)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ranchtable.core.steps import Step
from ranchtable.games.horses.rules.contests import Prize
from ranchtable.games.horses.rules.shows import hold_show
from ranchtable.games.ranch.rules.components import Show
from ranchtable.games.ranch.rules.gifts import give_one_of
from ranchtable.games.ranch.rules.goods import take_goods
from ranchtable.games.ranch.rules.land import NOBODY
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.state import RanchState


def next_show(state: RanchState) -> Show:
    """The one that is running, or else the one to come."""
    return state.game.shows[state.schedule[state.shows_held]]


class HoldShow(Step["RanchState"]):
    def run(self, state: RanchState) -> None:
        state.phase = "shows"
        state.push(_CloseShow())
        hold_show(state, "R14", next_show(state).discipline, state.start_player, _ShowPrize())


class _ShowPrize(Prize["RanchState"]):
    def award(self, state: RanchState, winner: int) -> None:
        show = next_show(state)
        state.show_winners[state.shows_held] = winner
        if show.carrots or show.boots:
            take_goods(state, winner, show.carrots, show.boots, "ranch-got-goods")
        if show.markers:
            reserve = state.game.numbers["upgrade_markers"] - state.markers[winner]
            markers = min(show.markers, reserve)
            state.markers[winner] += markers
            state.log(Message("ranch-got-markers", seat=winner, markers=markers))
        state.push_all([_PrizeHorse(winner) for _ in range(show.horses)])


class _PrizeHorse(Step["RanchState"]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: RanchState) -> None:
        if cards := state.display.cards():
            give_one_of(state, self.seat, cards)
        else:
            state.log(Message("horses-display-empty"))


class _CloseShow(Step["RanchState"]):
    def run(self, state: RanchState) -> None:
        state.shows_held += 1


class WinnerStarts(Step["RanchState"]):
    """The winner of the round's second show becomes the start player (R31)."""

    def run(self, state: RanchState) -> None:
        winner = state.show_winners[state.shows_held - 1]
        if winner not in (NOBODY, state.start_player):
            state.start_player = winner
            state.log(Message("ranch-start-player", seat=winner))
