"""The mode `abilene` and its options."""

from collections.abc import Mapping
from typing import ClassVar

from ranchtable.core.game import Game
from ranchtable.core.options import Option
from ranchtable.games.abilene.rules.health import ChooseSick, SickStrays
from ranchtable.games.abilene.rules.notation import ACTIONS
from ranchtable.games.abilene.rules.turns import NextTurn
from ranchtable.games.abilene.state import AbileneState


class Abilene(Game):
    mode: ClassVar = "abilene"
    minutes: ClassVar = {2: 15, 3: 20}
    family: ClassVar = "abilene"
    player_counts: ClassVar = (2, 3)
    default_players: ClassVar = 3
    tests_memory: ClassVar = True
    offered_options: ClassVar = (
        Option("herds_to_end", 21, limits=(1, 21)),  # A26
        Option("stall_rounds", 30, limits=(5, 100)),  # A27
        Option("believed_pays", True),  # A21
        Option("memory", False, choices=("held",)),  # A7
        Option("sure_bets", True),  # A21
    )
    # The defaults are none of them: where all recall every herd and may bet, selling does not pay.
    rule_sets: ClassVar = {
        "classic": {"memory": "held"},
        "relaxed": {"sure_bets": False},
        "by-heart": {"memory": True},
    }

    def __init__(
        self, players: object, options: Mapping[str, object], pack: object, rules: object = None
    ) -> None:
        super().__init__(players, options, pack, rules)
        self.action_table = ACTIONS
        self.herds_to_end = int(self._options["herds_to_end"])
        self.stall_rounds = int(self._options["stall_rounds"])
        self.stall_turns = self.stall_rounds * self.players
        self.believed_pays = bool(self._options["believed_pays"])
        self.sure_bets = bool(self._options["sure_bets"])
        # Which of the healths that a player has seen the table goes on showing them (A7).
        self.shows_seen = self._options["memory"] is False
        self.shows_held = self._options["memory"] is not True

    def allows_second_look(self) -> bool:
        return self.shows_seen

    def allows_hints(self) -> bool:
        return self.shows_held

    def new_state(self) -> AbileneState:
        state = AbileneState(self)
        state.push(ChooseSick(range(self.players)), SickStrays(), NextTurn())
        state.settle()
        return state
