"""Rolling and moving along the trail (T4, T13)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ranchtable.core.events import EventForm
from ranchtable.core.numbers import is_in
from ranchtable.core.steps import Chance, Decision
from ranchtable.games.trail.rules.fields import START
from ranchtable.games.trail.rules.landing import land
from ranchtable.games.trail.rules.obstacles import is_blocked
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.games.trail.state import TrailState

FORWARD: Final = 1
BACK: Final = -1

_ROLLED: Final = EventForm("trail-rolled", "seat", "die")
_RODE: Final = EventForm("trail-rode", "seat", "start", "path", "steps", "back", "kind")


def path(state: TrailState, direction: int) -> list[int]:
    """The fields that the active rider counts. Occupied ones are skipped, and an end stops it."""
    field, finish = state.riders[state.active], state.game.finish
    hops: list[int] = []
    while len(hops) < state.die:
        field += direction
        if field <= START or field == finish:
            hops.append(max(field, START))
            break
        if not is_in(state.riders, field):
            hops.append(field)
    return hops


def ride(state: TrailState, direction: int) -> None:
    seat, hops = state.active, path(state, direction)
    start, end = state.riders[seat], hops[-1]
    state.riders[seat] = end
    kind = state.game.trail[end].kind
    state.log_form(_RODE, seat, start, hops, len(hops), direction == BACK, kind)
    land(state, seat)


class Roll(Chance["TrailState"]):
    def prompt(self, state: TrailState) -> Message:
        return Message("trail-prompt-roll", "T4")

    def rollers(self, state: TrailState) -> tuple[int, ...]:
        return (state.active,)

    def actions(self, state: TrailState, actor: int) -> list[int]:
        return state.game.notation.one_die

    def apply(self, state: TrailState, actor: int, action: int) -> None:
        state.die = state.game.notation.roll[action][0]
        state.log_form(_ROLLED, state.active, state.die)
        if state.game.level.chooses_direction:
            state.push(ChooseDirection(state.active))
        else:
            ride(state, FORWARD)


class ChooseDirection(Decision["TrailState"]):
    """Back is allowed a few times a game, if the whole count fits before the start (T13)."""

    def prompt(self, state: TrailState) -> Message:
        return Message("trail-prompt-direction", "T13", die=state.die)

    def actions(self, state: TrailState, actor: int) -> list[int]:
        notation = state.game.notation
        if state.back_moves[actor] and path(state, BACK)[-1] != START:
            return [notation.forward, notation.back]
        return [notation.forward]

    def apply(self, state: TrailState, actor: int, action: int) -> None:
        if action == state.game.notation.back:
            state.back_moves[actor] -= 1
        ride(state, self.direction(state, action))

    def direction(self, state: TrailState, action: int) -> int:
        return BACK if action == state.game.notation.back else FORWARD

    def describe(self, state: TrailState, actor: int, action: int) -> dict[str, Any]:
        hops = path(state, self.direction(state, action))
        details: dict[str, Any] = {"field": hops[-1], "path": hops}
        if is_blocked(state, actor, hops[-1]):
            details["toll"] = state.game.numbers["obstacle_toll"]
        return details

    def unavailable(self, state: TrailState, actor: int) -> dict[str, Message]:
        if not state.back_moves[actor]:
            return {"back": Message("trail-why-no-back-moves", "T13")}
        if path(state, BACK)[-1] == START:
            return {"back": Message("trail-why-no-room-back", "T13")}
        return {}

    def why_not(self, state: TrailState, actor: int, action: int) -> Message | None:
        return self.unavailable(state, actor).get(state.game.format_action(action))
