"""Rounds and turns (R7, R16)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ranchtable.core.events import EventForm
from ranchtable.core.steps import Step
from ranchtable.games.ranch.pack.shows import SHOWS_PER_ROUND
from ranchtable.games.ranch.rules.employees import Hire, pool
from ranchtable.games.ranch.rules.offers import Menu, Offer
from ranchtable.games.ranch.rules.shows import HoldShow
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.ranch.rules.notation import RanchNotation
    from ranchtable.games.ranch.state import RanchState

_ENDED: Final = EventForm("ranch-ended", "seat", "idle")


class NextRound(Step["RanchState"]):
    """A turn for each player and then two shows, until the last round is over."""

    def run(self, state: RanchState) -> None:
        game = state.game
        state.bonus_dice = [0] * game.players
        if state.round == game.numbers["rounds"]:
            state.phase = "over"
            state.end_game()
            return
        state.seal()
        state.round += 1
        state.log(Message("ranch-round", round=state.round, rounds=game.numbers["rounds"]))
        turns = [_BeginTurn(seat) for seat in state.seats_from(state.start_player)]
        shows = [HoldShow() for _ in range(SHOWS_PER_ROUND)]
        state.push_all([*turns, *shows, *game.level.after_shows, self])


class _BeginTurn(Step["RanchState"]):
    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: RanchState) -> None:
        seat, game, level = self.seat, state.game, state.game.level
        state.phase = "turns"
        state.begin_turn(seat)
        state.main_actions = 1
        is_last = state.turn == game.numbers["rounds"] * game.players
        # Nobody would use an employee who is hired after the game's last turn (R29).
        closing = [] if is_last and game.rules >= 2 else [step(seat) for step in level.after_turn]
        state.push_all([*level.before_turn, Turn(seat), *closing, _CloseTurn()])


class Turn(Menu):
    """Main and free actions in any order, until the player ends the turn."""

    def prompt(self, state: RanchState) -> Message:
        return Message("ranch-prompt-turn", "R7", main_actions=state.main_actions)

    def offers(self, state: RanchState) -> tuple[Offer, ...]:
        return state.game.level.offers

    def invites_a_peek(self, state: RanchState) -> bool:
        return bool(state.hands[self.seat])

    def secret_verbs(self, state: RanchState) -> tuple[str, ...]:
        return ("play",) if state.hands[self.seat] else ()


class End(Offer):
    """The main action may be left out."""

    concludes = True

    def covers(self, notation: RanchNotation, action: int) -> bool:
        return action == notation.end

    def actions(self, state: RanchState, seat: int) -> list[int]:
        return [state.game.notation.end]

    def apply(self, state: RanchState, seat: int, action: int) -> None:
        state.log_form(_ENDED, seat, state.main_actions > 0)
        state.clear_turn()

    def describe(self, state: RanchState, seat: int, action: int) -> dict[str, Any]:
        details: dict[str, Any] = {"main_actions": state.main_actions}
        if isinstance(state.steps[-2], Hire):
            free = [state.game.employees[employee].id for employee in pool(state)]
            details["sequels"] = [{"action": f"hire {job}", "employee": job} for job in free]
        return details


class _CloseTurn(Step["RanchState"]):
    """A turn can be taken back until its last step is done, which may be the swap (R29)."""

    def run(self, state: RanchState) -> None:
        state.seal()
