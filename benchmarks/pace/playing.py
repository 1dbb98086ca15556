"""One game through the page, in which the people choose as the heuristic bot does."""

import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Final

import ranchtable
from benchmarks.tables import table_game
from ranchtable.bots.levels import LEVELS
from ranchtable.bots.search.deciding import Search
from ranchtable.tables.bot_names import PLAIN
from ranchtable.tables.live.bots import TurnBudget
from ranchtable.tables.match.match import Match
from tests.browser import abilene, ranch, trail

CLOCK: Final = Path(__file__).with_name("clock.js")
HANDS: Final = {"abilene": abilene, "ranch": ranch, "trail": trail}
# These two are assumed, and count only towards the length of a game.
THOUGHT_MS: Final = 4000
TAP_MS: Final = 1000
PLAIN_VERBS: Final = {"drive", "roll", "ride"}


@dataclass
class Tally:
    """Taps and verbs are by the number of a person's own turn. Times are in milliseconds."""

    taps: Counter[int] = field(default_factory=Counter)
    verbs: dict[int, set[str]] = field(default_factory=dict)
    needless_taps: int = 0
    hand_overs: int = 0
    waits: list[float] = field(default_factory=list)
    shows: list[float] = field(default_factory=list)
    length: float = 0

    def plain_turns(self) -> list[int]:
        """The taps of Abilene's turns with no sale, theft, duel or hiring."""
        return [self.taps[turn] for turn, verbs in self.verbs.items() if verbs <= PLAIN_VERBS]


class Sitting:
    """The first `people` seats share the visitor's device. Bots take as long as `level` may."""

    def __init__(
        self, site: Any, visitor: Any, mode: str, players: int, people: int, level: str, seed: int
    ) -> None:
        game = table_game(mode, players)
        self._visitor, self._page, self._level = visitor, visitor.page, LEVELS.get(level)
        self._hand = HANDS[game.family]
        self._chooser = ranchtable.bots.make(PLAIN, seed)
        self._budgets: dict[int, TurnBudget] = {}
        self._is_in_shows = False
        self._taps = 0
        self.tally = Tally()

        seats = [None] * people + [PLAIN] * (players - people)
        self._id = (access := site.new_table(mode, seats, **game.options))["table"]
        self._page.add_init_script(path=CLOCK)
        visitor.tap = self._tap
        with site.sit(access):  # The set-up is dealt before the page opens, as after Play now.
            self._lobby = site.lobby
            self._match = self._at_rest(0)
        visitor.open(site, access)
        self._page.evaluate("benchmark.hold()")

    def play(self) -> Tally:
        while not self._match.state.is_over():
            decision = self._visitor.decision()
            if decision["covered"]:
                self.tally.hand_overs += 1
                self._look("[data-do=look]")
            else:
                self._answer(decision)
        return self.tally

    def _tap(self, target: Any) -> None:
        target = self._page.locator(target) if isinstance(target, str) else target
        if target.evaluate("(it, ms) => benchmark.tap(it, ms)", TAP_MS):
            self._taps += 1
            self.tally.length += TAP_MS

    def _look(self, button: str) -> None:
        self._visitor.tap(button)
        self._page.evaluate("(version) => benchmark.arrived(version, true)", self._match.version)
        self._page.evaluate("benchmark.run({})")

    def _answer(self, decision: dict[str, Any]) -> None:
        state, seat, before = self._match.state, decision["seat"], self._taps
        action = decision["task"]
        choices = len(state.legal_actions(seat)) if action == "act" else 1
        if action == "act":
            action = state.game.format_action(self._chooser.choose(state.perspective(seat)))
            self.tally.length += THOUGHT_MS if choices > 1 else 0
            if action not in [move["action"] for move in decision["moves"]]:
                self._look("[data-do=open-hand]")
        if not self._took_a_shortcut(decision, action):
            self._visitor.do_the_task(self._hand.click_action, lambda _: action)

        taps = self._taps - before
        if choices == 1 and action != "roll" and not decision["peek"]:
            self.tally.needless_taps += taps
        if state.turn and state.active == seat and state.view(None).get("phase") != "shows":
            self.tally.taps[state.turn] += taps
            verbs = self.tally.verbs.setdefault(state.turn, set())
            verbs.add("sale" if " town " in action else action.split()[0])
        self._wait()

    def _took_a_shortcut(self, decision: dict[str, Any], action: str) -> bool:
        """On the ranch, one button may make this move and the one that the person wants next."""
        details: dict[str, Any] = next(
            (move["details"] for move in decision["moves"] if move["action"] == action), {}
        )
        if "sequels" not in details:
            return False
        state, seat = self._match.state.copy(), decision["seat"]
        state.apply(seat, state.game.parse_action(action))
        if seat in state.actors():
            following = state.game.format_action(self._chooser.choose(state.perspective(seat)))
        else:  # A foal is drawn first, and nobody asks for one in order to decline it.
            following = "take"
        return bool(ranch.click_shortcut(self._visitor, action, following))

    def _wait(self) -> None:
        """Until a person is asked again. The turn's own moves count, and so does a countdown."""
        waited, has_answered = 0.0, True
        while has_answered:
            after = self._at_rest(self._match.version + 1)
            delays = self._thinking_until(after)
            self._page.evaluate("(version) => benchmark.arrived(version)", after.version)
            result = self._page.evaluate("(delays) => benchmark.run(delays)", delays)
            for event, ms in result["stretches"]:
                waited += ms
                self._note_shows(event, ms)
            has_answered = result["hasAnswered"]
        self.tally.waits.append(waited)
        self.tally.length += waited

    def _note_shows(self, event: str, ms: float) -> None:
        view = self._match.state.view(None)
        if event == "horses-show" and "phase" in view and not self._is_in_shows:
            self.tally.shows.append(0)
            self._is_in_shows = True
        elif event == "ranch-round":
            self._is_in_shows = False
        if self._is_in_shows:
            self.tally.shows[-1] += ms

    def _at_rest(self, version: int) -> Match:
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            match: Match = self._lobby._tables[self._id].match
            if match.version >= version and not match.progress().runs_by_itself:
                return match
            self._page.wait_for_timeout(10)
        raise TimeoutError("The table has not moved on.")

    def _thinking_until(self, after: Match) -> dict[str, int]:
        """Follows the journal. Returns by version how long the bots may have thought until then."""
        delays, thought = {}, 0
        journal = self._lobby.store.journal(self._id)
        while self._match.version < after.version:
            entry = journal[self._match.version + 1]
            before, self._match = self._match, self._match.after([entry])
            if entry.kind == "bot":
                thought += self._thinking(before, entry.actor)
            if self._match.state.turn != before.state.turn or entry.actor in before.people:
                self._budgets.clear()
            delays[str(self._match.version)] = thought
        return delays

    def _thinking(self, match: Match, seat: int) -> int:
        """All of its share of the turn's budget, unless the bot answers out of habit."""
        if self._level is None or not self._level.milliseconds:
            return 0
        perspective, bots = (
            match.state.perspective(seat),
            match.state.game.players - len(match.people),
        )
        whole = self._budgets.setdefault(seat, TurnBudget(self._level, bots))
        budget = whole.take(len(perspective.legal_actions()))
        return budget.milliseconds if Search(perspective, budget, Random(0)).habit() is None else 0
