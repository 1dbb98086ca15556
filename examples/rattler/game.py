"""The mode `rattler`: its actions, its state, and the steps that change it."""

from collections.abc import Mapping
from random import Random
from typing import ClassVar, Final, Self

from ranchtable.core.actions import ActionTable
from ranchtable.core.game import Game
from ranchtable.core.state import State
from ranchtable.core.steps import Chance, Decision, SecretChoice, Step
from ranchtable.text.message import Message

from .view.building import build_view, view_beyond_spectators

ROUNDS: Final = 3
MINES: Final = range(1, 7)
UNKNOWN: Final = 0

ACTIONS: Final = ActionTable()
HIDE: Final = ACTIONS.verb("hide", [(mine, str(mine)) for mine in MINES])
ROLL: Final = ACTIONS.verb("roll", [(mine, str(mine)) for mine in MINES])
DIG: Final = ACTIONS.word("dig")
LEAVE: Final = ACTIONS.word("leave")


class RattlerState(State):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.snakes: list[int] = []  # By seat, once all are hidden.
        self.digs: list[list[int]] = [[] for _ in range(game.players)]
        self.mine: int | None = None  # Where the active player stands.

    def copy_pieces(self, twin: Self) -> None:
        twin.snakes = self.snakes.copy()
        twin.digs = [digs.copy() for digs in self.digs]
        twin.mine = self.mine

    def score_parts(self) -> list[dict[str, int]]:
        # Scores are public, so bites count only once the snakes are out.
        return [
            {"nuggets": sum(digs), "bites": -self.bites(seat) if self.is_over() else 0}
            for seat, digs in enumerate(self.digs)
        ]

    def bites(self, seat: int) -> int:
        others = self.snakes[:seat] + self.snakes[seat + 1 :]
        return sum(mine for mine in self.digs[seat] if mine in others)

    def build_view(self, seat: int | None) -> Mapping[str, object]:
        return build_view(self, seat)

    def view_beyond_spectators(self, seat: int) -> Mapping[str, object]:
        return view_beyond_spectators(self, seat)

    def revealed_view(self) -> Mapping[str, object]:
        return {**build_view(self, None), "snakes": self.snakes.copy()}

    def knows_snake(self, seat: int | None, owner: int) -> bool:
        return seat == owner or self.is_over()

    def forget_secrets(self, seat: int) -> None:
        for owner in range(len(self.snakes)):
            if not self.knows_snake(seat, owner):
                self.snakes[owner] = UNKNOWN

    def imagine_secrets(self, seat: int, rng: Random) -> None:
        self.snakes = [rng.choice(MINES) if mine == UNKNOWN else mine for mine in self.snakes]

    def check_invariants(self) -> None:
        assert all(mine in MINES for mine in self.snakes), "a snake is in no mine"
        assert all(len(digs) <= ROUNDS for digs in self.digs), "somebody dug too often"


class Hide(SecretChoice[RattlerState]):
    def prompt(self, state: RattlerState) -> Message:
        return Message("rattler-prompt-hide")

    def actions(self, state: RattlerState, actor: int) -> list[int]:
        return list(HIDE.actions)

    def resolve(self, state: RattlerState, answers: dict[int, int]) -> None:
        state.snakes = [HIDE[answers[seat]] for seat in self.seats]


class NextTurn(Step[RattlerState]):
    def run(self, state: RattlerState) -> None:
        if state.turn == ROUNDS * state.game.players:
            for seat, mine in enumerate(state.snakes):
                state.log(Message("rattler-snake", seat=seat, mine=mine))
            state.end_game()
        else:
            state.begin_turn(state.turn % state.game.players)
            state.push(Roll(), Dig(state.active, may_leave=True), self)


class Roll(Chance[RattlerState]):
    def prompt(self, state: RattlerState) -> Message:
        return Message("rattler-prompt-roll")

    def rollers(self, state: RattlerState) -> tuple[int, ...]:
        return (state.active,)

    def actions(self, state: RattlerState, actor: int) -> list[int]:
        return list(ROLL.actions)

    def apply(self, state: RattlerState, actor: int, action: int) -> None:
        state.mine = ROLL[action]
        state.log(Message("rattler-rolled", seat=state.active, mine=ROLL[action]))


class Dig(Decision[RattlerState]):
    def __init__(self, seat: int, may_leave: bool) -> None:
        super().__init__(seat)
        self.may_leave = may_leave

    def prompt(self, state: RattlerState) -> Message:
        return Message("rattler-prompt-dig")

    def actions(self, state: RattlerState, actor: int) -> list[int]:
        return [DIG, LEAVE] if self.may_leave else [DIG]

    def apply(self, state: RattlerState, actor: int, action: int) -> None:
        mine, state.mine = state.mine, None
        assert mine is not None
        if action == LEAVE:
            state.push(Roll(), Dig(actor, may_leave=False))
        else:
            state.digs[actor].append(mine)
            state.log(Message("rattler-dug", seat=actor, mine=mine))

    def why_not(self, state: RattlerState, actor: int, action: int) -> Message | None:
        return Message("rattler-why-left-once") if action == LEAVE else None


class Rattler(Game):
    mode: ClassVar = "rattler"
    family: ClassVar = "rattler"
    player_counts: ClassVar = (2, 3)
    default_players: ClassVar = 2

    def __init__(
        self, players: object, options: Mapping[str, object], pack: object, rules: object = None
    ) -> None:
        super().__init__(players, options, pack, rules)
        self.action_table = ACTIONS

    def new_state(self) -> RattlerState:
        state = RattlerState(self)
        state.push(Hide(range(self.players)), NextTurn())
        state.settle()
        return state
