"""The contests for a horse from the display: Junior's shows and the raffles (T5, T17, T23)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ranchtable.core.steps import Decision
from ranchtable.games.horses.rules.contests import (
    Contest,
    ContestKind,
    Entrant,
    Prize,
    hold_contest,
)
from ranchtable.games.trail.rules.taking import Take, take_carrots
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState


class Winnings(Prize["TrailState"]):
    def __init__(self, rule: str, horse: bool, carrots: int) -> None:
        self.rule = rule
        self.horse = horse
        self.carrots = carrots

    def award(self, state: TrailState, winner: int) -> None:
        take_carrots(state, winner, self.carrots)
        if self.horse:
            state.push(Take(winner, self.rule))


def hold_dice_show(state: TrailState) -> None:
    """Everybody rolls one die (T5)."""
    _hold(state, "show", "T5", 1, state.seats_from(state.active))


def hold_raffle(state: TrailState) -> None:
    """Everybody rolls two dice and keeps the higher (T17)."""
    _hold(state, "raffle", "T17", state.game.numbers["raffle_dice"], state.seats_from(state.active))


def hold_paid_raffle(state: TrailState) -> None:
    """The active player is in for free, and the others may buy in (T23)."""
    others = [BuyIn(seat) for seat in state.seats_from(state.active)[1:]]
    _hold(state, "raffle", "T23", state.game.numbers["raffle_dice"], [state.active], *others)


def _hold(
    state: TrailState, kind: ContestKind, rule: str, dice: int, seats: list[int], *late: BuyIn
) -> None:
    """With an empty display there is nothing to win, and no contest (T3)."""
    if not state.display.cards():
        state.log(Message("horses-display-empty"))
        return
    contest = Contest(kind, rule, Winnings(rule, horse=True, carrots=0))
    contest.entrants = [Entrant(seat, dice) for seat in seats]
    state.log(Message("trail-contest", kind=kind, seats=[e.seat for e in contest.entrants]))
    hold_contest(state, contest, list(late))


class BuyIn(Decision["TrailState"]):
    """The stakes go to the winner. Whoever cannot pay is not asked."""

    def prompt(self, state: TrailState) -> Message:
        return Message("trail-prompt-buy-in", "T23", price=state.game.numbers["raffle_stake"])

    def actions(self, state: TrailState, actor: int) -> list[int]:
        notation = state.game.notation
        can_pay = state.carrots[actor] >= state.game.numbers["raffle_stake"]
        return [notation.join, notation.pass_] if can_pay else []

    def apply(self, state: TrailState, actor: int, action: int) -> None:
        if action == state.game.notation.pass_:
            state.log(Message("trail-stayed-out", seat=actor))
            return
        contest, numbers = state.running_contest(), state.game.numbers
        stake = numbers["raffle_stake"]
        state.carrots[actor] -= stake
        contest.prize = Winnings("T23", horse=True, carrots=stake * len(contest.entrants))
        contest.entrants.append(Entrant(actor, numbers["raffle_dice"]))
        state.log(Message("trail-joined", seat=actor, price=stake))

    def run(self, state: TrailState) -> None:
        state.log(Message("trail-cannot-join", seat=self.seat))

    def describe(self, state: TrailState, actor: int, action: int) -> dict[str, Any]:
        joins = action == state.game.notation.join
        return {"price": state.game.numbers["raffle_stake"]} if joins else {}
