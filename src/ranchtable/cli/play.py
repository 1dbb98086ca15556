"""`ranchtable play`: a match with the terminal as its one screen."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from random import Random, SystemRandom

from ranchtable import bots
from ranchtable.cli.own_bot import OwnBot
from ranchtable.cli.picker import Look, Picker, Quit, Undo, Way
from ranchtable.cli.story import Narrator
from ranchtable.core.files import check_writable
from ranchtable.core.game import Game
from ranchtable.core.state import State
from ranchtable.lab.plan import own_module
from ranchtable.tables.match import Entry, Match, Refused
from ranchtable.tables.screen import Decision, Moment, Screen


def play_game(
    game: Game, players: Sequence[str], seed: int | None, language: str, save: Path | None
) -> None:
    if save is not None:
        check_writable(save)
    table = _TerminalTable(game, players, seed, language)
    try:
        with suppress(Quit, KeyboardInterrupt):
            table.play()
    finally:
        if save is not None:
            table.match.record.save(save)
    table.narrator.conclude(table.match.state.view(None))


def _make_bot(name: str, seat: int, seed: int) -> bots.Bot:
    module = own_module(name)
    return OwnBot(name, module, seat, seed) if module else bots.make(name, seed=seed)


class _TerminalTable:
    def __init__(self, game: Game, players: Sequence[str], seed: int | None, language: str) -> None:
        self._rng = SystemRandom() if seed is None else Random(seed)
        self._bots = {
            seat: _make_bot(name, seat, self._rng.getrandbits(32))
            for seat, name in enumerate(players)
            if name != "human"
        }
        self.match = Match(game, frozenset(range(game.players)) - self._bots.keys())
        self.narrator = Narrator(game, language)
        self._console, self._say = self.narrator.console, self.narrator.say
        self._picker = Picker(self.narrator)
        self._screen = Screen(self.match, self.match.people)
        self._position = self._screen.whole()

    def play(self) -> None:
        if self.match.people:
            self._console.print(self._say("terminal-keys"), style="dim")
        if len(self.match.people) > 1:
            self._console.print(self._say("terminal-key-look"), style="dim")
        self.narrator.tell(self._position["log"])
        while not self.match.state.is_over():
            self.match.enter(self.match.automatic(self._chance, self._bots) or self._ask())
            looked = self._position["viewer"]
            position = self._position = self._screen.update(Moment(self.match))
            if position["viewer"] != looked:
                self._wipe()
            self.narrator.tell(position["log"][len(position["log"]) - position["fresh"] :])

    def _chance(self, state: State) -> int:
        return state.sample_chance(self._rng)

    def _ask(self) -> Entry:
        while True:
            decisions = self._position["decisions"]
            due = [decision for decision in decisions if decision["task"]]
            decision = next((d for d in due if not d["covered"]), due[0])
            try:
                if decision["covered"]:
                    self._hand_over(decision["seat"])
                else:
                    return self._answer(decision)
            except Undo:
                try:
                    seat = next((d["seat"] for d in decisions if d["can_undo"]), decision["seat"])
                    return self.match.undo(seat)
                except Refused as refused:
                    self._console.print(self._say.say(refused.reason.data()))
            except Look:
                self._peek(decision["seat"])

    def _answer(self, decision: Decision) -> Entry:
        seat, view, scene = decision["seat"], self._position["view"], self.narrator.scene
        if decision["task"] == "end_turn":
            self._wait_for_enter(self._say("prompt-end-turn", seat=seat))
            return self.match.end_turn(seat)
        prompt = self._say(view["prompt"]["key"], **{**view["prompt"]["args"], "seat": seat})
        if decision["task"] == "roll":
            self._wait_for_enter(prompt)
            return self.match.roll(seat, self._chance)
        self._console.line()
        self._console.print(scene.draw(view))
        self._console.print(prompt, style=f"bold {scene.styles[seat]}")
        ways = [
            Way(picks, move["action"])
            for move in decision["moves"]
            for picks in scene.picks(view, move["action"], move["details"])
        ]
        return self.match.act(seat, self._picker.pick(ways))

    def _wait_for_enter(self, prompt: str) -> None:
        self._picker.read(f"{prompt} {self._say('terminal-enter')} ")

    def _hand_over(self, seat: int) -> None:
        self._wait_for_enter(self._say("terminal-hand-over", seat=seat))
        self._position = self._screen.look(seat)

    def _peek(self, seat: int) -> None:
        """Show a seat its secrets on a shared screen, or put them away again."""
        if len(self.match.people) > 1:
            self._wipe()
            self._position = self._screen.look(seat if self._position["viewer"] is None else None)

    def _wipe(self) -> None:
        """Clear the screen and what has scrolled off it, for the next person."""
        if self._console.is_terminal:
            self._console.clear()
            self._console.file.write("\x1b[3J")
