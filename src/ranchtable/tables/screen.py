"""What one device is shown of a match. Sockets and the terminal both go through here."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from ranchtable.core.state import State
from ranchtable.core.steps import SecretChoice
from ranchtable.tables.match import Guidance, Match, Refused, Task
from ranchtable.text.message import Message, MessageData


class Move(TypedDict):
    action: str
    details: dict[str, Any]


def move_of(state: State, seat: int, action: int) -> Move:
    details = state.steps[-1].describe(state, seat, action)
    return {"action": state.game.format_action(action), "details": details}


class Decision(TypedDict):
    """`covered` means that the moves, or a hint, wait until the seat has the screen to itself."""

    seat: int
    id: int
    task: Task | None
    covered: bool
    moves: list[Move]
    unavailable: dict[str, MessageData]
    can_undo: bool
    hint: Literal["open", "covered"] | None


class Public(TypedDict):
    """What a shared screen shows in place of a seat's secrets, with no need to ask the server."""

    view: dict[str, Any]
    decisions: list[Decision]
    log: list[MessageData]


class Position(TypedDict):
    """`log` replaces the log from `log_start` on. Its last `fresh` lines have just happened."""

    type: Literal["position"]
    version: int
    viewer: int | None
    view: dict[str, Any]
    waiting_for: list[int]
    ending_turn: bool
    decisions: list[Decision]
    log_start: int
    log: list[MessageData]
    fresh: int
    course: list[list[int]]
    guide: Guidance | None
    public: NotRequired[Public]


class Moment:
    """What all screens of a match show alike, worked out once. It holds until the next entry."""

    def __init__(self, match: Match) -> None:
        self.tasks = match.tasks()
        self.waiting_for = match.waiting_for()
        self._state = match.state
        self._spectators_view: dict[str, Any] | None = None

    def view(self, viewer: int | None) -> dict[str, Any]:
        own = {} if viewer is None else self._state.view_beyond_spectators(viewer)
        if own is None:
            return self._state.view(viewer)
        if self._spectators_view is None:
            self._spectators_view = self._state.view(None)
        return {**self._spectators_view, **own}


class Screen:
    """A screen with one seat sees what that seat sees.

    A shared one sees what a spectator sees, unless one of its seats asks to `look`.
    """

    def __init__(self, match: Match, seats: frozenset[int], hints: bool = False) -> None:
        self._match = match
        self.seats = seats
        self._has_hints = hints
        self._viewer = min(seats) if len(seats) == 1 else None
        self._was_private = False
        self._turn = match.state.turn
        self._lines_told = 0

    def check_holds(self, seat: int) -> None:
        if seat not in self.seats:
            raise Refused(Message("refused-not-your-seat"))

    def check_is_asked(self, seat: int, decision: int) -> None:
        self.check_holds(seat)
        if decision != self._match.decision_ids[seat]:
            raise Refused(Message("refused-stale"))

    def check_may_hint(self, seat: int, decision: int) -> None:
        self.check_is_asked(seat, decision)
        hint = self._hint(seat, self._match.tasks().get(seat), self._viewer)
        if hint != "open":
            raise Refused(Message("refused-hint-covered" if hint else "refused-no-hint"))

    def look(self, seat: int | None) -> Position:
        """Give a shared screen to one seat, or with None to everybody."""
        if seat is not None:
            self.check_holds(seat)
        if len(self.seats) > 1:
            self._viewer = seat
        return self.whole()

    def whole(self) -> Position:
        return self._position(Moment(self._match), log_start=0, fresh=0)

    def update(self, moment: Moment) -> Position:
        """What to show after one more entry."""
        lines = len(self._match.log)
        start = min(self._lines_told, lines)
        if len(self.seats) > 1 and self._viewer is not None and self._look_is_over(moment):
            self._viewer = None
            return self._position(moment, log_start=0, fresh=lines - start)
        return self._position(moment, log_start=start, fresh=lines - start)

    def _look_is_over(self, moment: Moment) -> bool:
        """A look lasts through draws and side choices, until the seat's secret business is done."""
        is_anothers_move = bool(moment.waiting_for) and self._viewer not in moment.waiting_for
        is_done = self._was_private and not self._is_in_private()
        return is_anothers_move or is_done or self._match.state.turn != self._turn

    def _is_in_private(self) -> bool:
        state = self._match.state
        return any(step.is_private(state) for step in state.steps)

    def _position(self, moment: Moment, log_start: int, fresh: int) -> Position:
        match, viewer = self._match, self._viewer
        self._lines_told = len(match.log)
        self._was_private = len(self.seats) > 1 and self._is_in_private()
        self._turn = match.state.turn
        position: Position = {
            "type": "position",
            "version": match.version,
            "viewer": viewer,
            "view": moment.view(viewer),
            "waiting_for": moment.waiting_for,
            "ending_turn": "end_turn" in moment.tasks.values(),
            "decisions": self._decisions(moment, viewer),
            "log_start": log_start,
            "log": [event.told_to(viewer) for event in match.log[log_start:]],
            "fresh": fresh,
            "course": list(match.course.values()) if match.state.is_over() else [],
            "guide": match.guidance(viewer),
        }
        if len(self.seats) > 1 and viewer is not None:
            position["public"] = {
                "view": moment.view(None),
                "decisions": self._decisions(moment, None),
                "log": [event.told_to(None) for event in match.log[log_start:]],
            }
        return position

    def _decisions(self, moment: Moment, viewer: int | None) -> list[Decision]:
        return [self._decision(seat, moment.tasks.get(seat), viewer) for seat in sorted(self.seats)]

    def _decision(self, seat: int, task: Task | None, viewer: int | None) -> Decision:
        state = self._match.state
        covered = task == "act" and state.steps[-1].is_private(state) and seat != viewer
        moves: list[Move] = []
        unavailable = {}
        if task == "act" and not covered:
            step = state.steps[-1]
            moves = [move_of(state, seat, action) for action in state.actions_for(seat)]
            unavailable = {what: why.data() for what, why in step.unavailable(state, seat).items()}
        return {
            "seat": seat,
            "id": self._match.decision_ids[seat],
            "task": task,
            "covered": covered,
            "moves": moves,
            "unavailable": unavailable,
            "can_undo": self._match.can_undo(seat) and self._is_at_the_screen(seat, viewer),
            "hint": self._hint(seat, task, viewer),
        }

    def _is_at_the_screen(self, seat: int, viewer: int | None) -> bool:
        """While nobody looks, everybody is, but for a seat that has answered and passed it on."""
        if viewer is not None:
            return seat == viewer
        step = self._match.state.step
        return not (isinstance(step, SecretChoice) and seat in step.answers)

    def _hint(
        self, seat: int, task: Task | None, viewer: int | None
    ) -> Literal["open", "covered"] | None:
        """A hint follows from all that the seat knows, so it is as secret as that is."""
        state = self._match.state
        if not self._has_hints or task != "act" or self._match.guidance(seat) is not None:
            return None
        if seat == viewer:
            return "open"
        is_private = state.steps[-1].is_private(state)
        has_secrets = is_private or state.view(seat) | {"seat": None} != state.view(None)
        return "covered" if has_secrets else "open"
