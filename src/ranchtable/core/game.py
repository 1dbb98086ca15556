"""A mode with its players, options and content fixed: all that stays the same during play."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, SupportsIndex

from ranchtable.core.actions import ActionTable, as_number
from ranchtable.core.build import mypyc_attr
from ranchtable.core.errors import InputError, TooNew, quoted
from ranchtable.core.options import Option, OptionValue, is_whole, with_defaults
from ranchtable.core.view.shapes import RulebookFacts
from ranchtable.text.message import Message

if TYPE_CHECKING:
    from ranchtable.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Game:
    """One subclass for each mode. `ranchtable.load` makes the instances."""

    mode: ClassVar[str]
    # The game that the mode is a level of. It names its parts, its bot and its scene.
    family: ClassVar[str]
    # The newest version of the rules. Stored games go on by the one that they began with.
    rules_version: ClassVar[int] = 1
    player_counts: ClassVar[tuple[int, ...]]
    default_players: ClassVar[int]
    # By the number of players, about how long a game against bots takes (docs/performance.md).
    minutes: ClassVar[Mapping[int, int]] = {}
    offered_options: ClassVar[tuple[Option, ...]] = ()
    # By name, what each changes of the defaults. The browser and the terminal start the first.
    rule_sets: ClassVar[Mapping[str, Mapping[str, OptionValue]]] = {}
    # False where no choice affects who wins, so that a table offers no levels of bots.
    rewards_skill: ClassVar[bool] = True
    # True where an option makes the table forget. `<family>-bots-remember` then describes the bots.
    tests_memory: ClassVar[bool] = False
    # What a record that names no pack is played with, in every release.
    first_pack: ClassVar[dict[str, Any] | None] = None

    # Set it in `__init__`: the compiled build does not see an uncompiled subclass's default.
    action_table: ActionTable

    def __init__(
        self, players: object, options: Mapping[str, object], pack: object, rules: object = None
    ) -> None:
        # The version that this game is played by. A rule that has changed asks this.
        self.rules = self._known_rules(rules)
        wanted = self.default_players if players is None else players
        count = as_number(wanted) if is_whole(wanted) else None
        if count is None or count not in self.player_counts:
            *fewer, most = self.player_counts
            counts = f"{', '.join(map(str, fewer))} or {most}" if fewer else str(most)
            raise InputError(f"{self.mode} is for {counts} players, not {quoted(wanted)}.")
        self.players = count
        self._options = with_defaults(self.offered_options, options, self.rules)
        self.files: tuple[Path, ...] = ()  # Those that the content was read from.
        self.file_notes: tuple[Message, ...] = ()  # What was guessed or passed over in them.
        self.use_pack(pack)

    def _known_rules(self, rules: object) -> int:
        if rules is None:
            return self.rules_version
        version = as_number(rules) if is_whole(rules) else None
        if version is None or version < 1:
            raise InputError(f"A rules version is a whole number from 1, not {quoted(rules)}.")
        if version > self.rules_version:
            raise TooNew(
                f"This game has rules version {version} of {self.mode}", self.rules_version
            )
        return version

    def use_pack(self, pack: object) -> None:
        """Take the content: None for the built-in pack, a path, or what `pack_data` returned."""
        if pack is not None:
            raise InputError(f"{self.mode} has no cards, so it takes no pack.")

    def pack_data(self) -> dict[str, Any] | None:
        """What a record stores about the content."""
        return None

    def content(self) -> Mapping[str, object]:
        """JSON-ready, public data that never changes in play, so that views need not repeat it."""
        return {}

    def rulebook(self) -> RulebookFacts:
        """What the rulebook says at this table, besides its options."""
        return {"amounts": {}, "passages": {}}

    def allows_second_look(self) -> bool:
        """False where players must remember their secrets, so that a replay may not remind them."""
        return True

    def allows_hints(self) -> bool:
        """False where the table shows a player too little to advise them from."""
        return True

    @property
    def options(self) -> dict[str, OptionValue]:
        return dict(self._options)

    @property
    def num_actions(self) -> int:
        return len(self.action_table)

    def format_action(self, action: SupportsIndex) -> str:
        return self.action_table.format(action)

    def parse_action(self, text: object) -> int:
        return self.action_table.parse(text)

    def new_state(self) -> State:
        raise NotImplementedError

    def __reduce__(self) -> tuple[object, ...]:
        # The tables that a game derives are far larger than what they are derived from.
        return type(self), (self.players, self._options, self.pack_data(), self.rules)

    def __repr__(self) -> str:
        return f"<Game {self.mode} players={self.players} {self._options}>"
