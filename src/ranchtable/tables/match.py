"""A game as people play it: they roll their own dice, take moves back and end their turns.

A match follows from its journal, a list that only grows. Undo is an entry like any other.
"""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, Self, TypeAlias

from typing_extensions import TypedDict

from ranchtable.bots import Bot
from ranchtable.core.events import Event
from ranchtable.core.game import Game
from ranchtable.core.record import Record
from ranchtable.core.state import State
from ranchtable.core.steps import CHANCE, Chance, SecretChoice
from ranchtable.text.message import Message, MessageData

ChanceSource: TypeAlias = Callable[[State], int]
# What is wanted of a person.
Task: TypeAlias = Literal["act", "roll", "end_turn"]


class Entry(NamedTuple):
    """A `forced` action was the only legal one, and the table played it for a person.

    `read` and `end_guide` move a guided game's lesson on, and leave the game as it is.
    The `target` of an undo is the number of actions that remain in the record.
    """

    kind: Literal["action", "forced", "undo", "end_turn", "read", "end_guide"]
    actor: int
    action: str = ""
    target: int | None = None


class Progress(NamedTuple):
    """What a list of games says of a match, and a restart needs to know, without replaying it."""

    turn: int
    over: bool
    waiting_for: tuple[int, ...] = ()
    runs_by_itself: bool = False


class Guidance(TypedDict):
    """A guide's card. Without `taps` it is to be read, and without a `text` others are moving."""

    title: MessageData
    chapter: int
    chapters: int
    text: MessageData | None
    look: str
    taps: list[str]
    builds_on: str | None
    is_spoken: bool


class Refused(Exception):
    """The table did not do what was asked, and nothing has changed."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class _Checkpoint(NamedTuple):
    seat: int
    state: State
    actions: int
    events: int


class Match:
    def __init__(self, game: Game, people: frozenset[int]) -> None:
        self.people = people
        self.state = game.new_state()
        self.record = Record(game)
        self.log: list[Event] = list(self.state.events)
        self.course = {self.state.turn: self.state.scores()}  # The scores after each turn.
        self.version = 0  # The length of the journal.
        # A decision's id is the version at which it arose, so none is ever used twice.
        self.decision_ids = [0] * game.players
        self._checkpoints: list[_Checkpoint] = []

    # What the match is waiting for

    def can_undo(self, seat: int) -> bool:
        return seat in self.people and bool(self._checkpoints) and self._checkpoints[0].seat == seat

    def tasks(self) -> dict[int, Task]:
        """What is wanted of each person who is being waited for."""
        state, step = self.state, self.state.step
        if (seat := self._lingering()) is not None:
            return {seat: "end_turn"}
        if isinstance(step, Chance):
            roller = next((seat for seat in step.rollers(state) if seat in self.people), None)
            return {} if roller is None else {roller: "roll"}
        return {s: "act" for s in state.actors() if s in self.people and not self._is_forced(s)}

    def waiting_for(self) -> list[int]:
        """The seats whose move it is, bots included."""
        step = self.state.step
        if self._lingering() is not None or isinstance(step, Chance):
            rollers = step.rollers(self.state) if isinstance(step, Chance) else ()
            return list(self.tasks() or rollers)
        return list(self.state.actors())

    def guidance(self, seat: int | None) -> Guidance | None:
        return None

    def progress(self) -> Progress:
        state, runs_by_itself = self.state, bool(self._automatic_actors())
        return Progress(state.turn, state.is_over(), tuple(self.waiting_for()), runs_by_itself)

    def automatic(self, chance: ChanceSource, bots: Mapping[int, Bot]) -> Entry | None:
        """The next entry that needs no person, nor a bot that is not among these."""
        state = self.state
        for actor in self._automatic_actors():
            if actor == CHANCE:
                return self._action(CHANCE, chance(state))
            if actor in bots and actor not in self.people:
                return self._action(actor, bots[actor].choose(state.perspective(actor)))
            if len(actions := state.actions_for(actor)) == 1:
                entry = self._action(actor, actions[0])
                return entry._replace(kind="forced") if actor in self.people else entry
        return None

    def bots_to_choose(self) -> list[int]:
        """The bots that are due, and have more than one action."""
        seats = (actor for actor in self._automatic_actors() if actor != CHANCE)
        return [seat for seat in seats if len(self.state.actions_for(seat)) > 1]

    def _automatic_actors(self) -> list[int]:
        tasks = self.tasks()
        if "end_turn" in tasks.values() or "roll" in tasks.values():
            return []
        return [actor for actor in self.state.actors() if actor not in tasks]

    def _action(self, actor: int, action: int) -> Entry:
        return Entry("action", actor, self.state.game.format_action(action))

    def _is_forced(self, seat: int) -> bool:
        state = self.state
        return len(state.actions_for(seat)) == 1 and not state.steps[-1].needs_tap(state)

    def _lingering(self) -> int | None:
        """A person whose turn is played out, but who could still take its last move back."""
        if not self._checkpoints:
            return None
        seat, then, *_ = self._checkpoints[-1]
        is_played_out = then.active == seat and then.turn != self.state.turn
        return seat if is_played_out and seat in self.people else None

    # What people ask for. Each returns an entry and changes nothing.

    def act(self, seat: int, text: str) -> Entry:
        if seat not in self.people:
            raise Refused(Message("refused-stand-in"))
        if (lingering := self._lingering()) is not None:
            raise Refused(Message("refused-not-your-turn", seats=[lingering]))
        action = self.state.game.parse_action(text)
        if action not in self.state.legal_actions(seat):
            self.state.copy().apply(seat, action)  # This raises, with the reason.
        return self._action(seat, action)

    def roll(self, seat: int, chance: ChanceSource) -> Entry:
        if self.tasks().get(seat) != "roll":
            raise Refused(Message("refused-no-roll"))
        return self._action(CHANCE, chance(self.state))

    def undo(self, seat: int) -> Entry:
        if not self.can_undo(seat):
            raise Refused(Message("refused-no-undo"))
        return Entry("undo", seat, target=self._checkpoints[-1].actions)

    def end_turn(self, seat: int) -> Entry:
        if self._lingering() != seat:
            raise Refused(Message("refused-turn-not-done"))
        return Entry("end_turn", seat)

    def read_on(self, seat: int) -> Entry:
        raise Refused(Message("guide-nothing-to-read"))

    def end_guide(self, seat: int) -> Entry:
        raise Refused(Message("guide-not-running"))

    def trial(self) -> Self:
        """A copy to try a change on. It has no history, so it costs the same in a long game."""
        trial = object.__new__(type(self))
        vars(trial).update(vars(self))
        trial.state, trial.record = self.state.copy(), Record(self.state.game)
        trial.log, trial.course = [], {}
        trial.decision_ids, trial._checkpoints = self.decision_ids.copy(), self._checkpoints.copy()
        return trial

    # The one way to change a match

    def enter(self, entry: Entry, outcome: State | None = None) -> None:
        """`outcome` is the state of a trial that has entered the same, which saves playing it."""
        was_secret = isinstance(self.state.step, SecretChoice)
        if entry.kind == "undo":
            self._take_back(entry.target)
        elif entry.kind == "end_turn":
            self._checkpoints.clear()
        elif entry.kind not in ("read", "end_guide"):
            self._play(entry, outcome)
        self.version += 1
        # While a secret choice is open, one seat's answer leaves the others' decisions standing.
        still_open = isinstance(self.state.step, SecretChoice) and (
            entry.kind == "undo" or not self.state.sealed
        )
        for seat in [entry.actor] if was_secret and still_open else range(len(self.decision_ids)):
            self.decision_ids[seat] = self.version

    def _play(self, entry: Entry, outcome: State | None) -> None:
        """Chance, a reveal and another seat's action are barriers for undo."""
        action = self.state.game.parse_action(entry.action)
        if outcome is None:
            state, before = self.state, self.state.copy()
            state.apply(entry.actor, action)
        else:
            state, before = outcome, self.state
            self.state = outcome
        if state.sealed or (self._checkpoints and self._checkpoints[0].seat != entry.actor):
            self._checkpoints.clear()
        if not state.sealed and entry.kind == "action":
            lengths = len(self.record.actions), len(self.log)
            self._checkpoints.append(_Checkpoint(entry.actor, before, *lengths))
        self.record.append(entry.actor, action)
        self.log += state.events
        if state.turn != before.turn or state.is_over():
            self.course[before.turn] = state.scores()

    def _take_back(self, target: int | None) -> None:
        """A stored undo holds even where today's code would have set a barrier."""
        while self._checkpoints and target is not None and self._checkpoints[-1].actions > target:
            self._checkpoints.pop()
        if self._checkpoints and self._checkpoints[-1].actions == target:
            _, self.state, actions, events = self._checkpoints.pop()
            del self.record.actions[actions:]
            del self.log[events:]
        elif target is not None and 0 <= target < len(self.record.actions):
            self._play_anew(self.record.actions[:target])
        else:
            raise ValueError("an undo has nothing to take back")

    def _play_anew(self, actions: list[tuple[int, int]]) -> None:
        again = Match(self.state.game, self.people)
        for actor, action in actions:
            again.enter(self._action(actor, action))
        self.state, self.record, self.log = again.state, again.record, again.log
        self.course, self._checkpoints = again.course, []
