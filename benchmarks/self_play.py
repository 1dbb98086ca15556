"""Games of a bot against itself, kept as the features that the search's evaluation sees."""

from dataclasses import dataclass
from random import Random
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

import ranchtable
from ranchtable import CHANCE, State
from ranchtable.bots.search.network import HIGHEST_FEATURE
from ranchtable.bots.search.playbook import playbook_for

PLAYERS: Final = (2, 2, 2, 2, 3, 4)
# By option, the values that are drawn from. The others keep their defaults.
OPTIONS: Final = {"herds_to_end": (3, 9, 9, 9, 12, 21), "finish_prize": (0, 0, 0, 0, 0, 2, 4)}
POLICY: Final = "policy"


@dataclass
class Positions:
    """A row for each quiet position, about one pair of seats and seen from the same one of them."""

    features: NDArray[np.uint8]  # With the seat that moves sooner first.
    sign: NDArray[np.int8]  # 1 if that is our seat, and -1 if it is the other.
    lead: NDArray[np.float32]  # In points.
    strayed: NDArray[np.bool_]  # Whether a random action came between this and the next row.
    is_last: NDArray[np.bool_]
    final_lead: NDArray[np.float32]
    won: NDArray[np.float32]

    @classmethod
    def joined(cls, parts: "list[Positions]") -> "Positions":
        return cls(*(np.concatenate([vars(p)[name] for p in parts]) for name in vars(parts[0])))


def _game(mode: str, rng: Random, games: dict[object, ranchtable.Game]) -> ranchtable.Game:
    plain = games.get(None) or games.setdefault(None, ranchtable.load(mode))
    players = min(rng.choice(PLAYERS), max(plain.player_counts))
    options: dict[str, Any] = {n: rng.choice(v) for n, v in OPTIONS.items() if n in plain.options}
    key = (players, *options.values())
    if key not in games:
        games[key] = ranchtable.load(mode, players=players, **options)
    return games[key]


def _rank(state: State, seat: int) -> tuple[int, int]:
    return state.scores()[seat], state.tie_break(seat)


def play(mode: str, player: str, straying: float, seeds: range) -> Positions:
    """`player` is a bot's name or POLICY. It takes a random action with the chance `straying`."""
    games: dict[object, ranchtable.Game] = {}
    features, rows = bytearray(), list[list[float]]()
    for seed in seeds:
        rng = Random(seed)
        game = _game(mode, rng, games)
        tactics, state = playbook_for(game).tactics, game.new_state()
        bot = None if player == POLICY else ranchtable.bots.make(player, seed)
        ours, other = rng.sample(range(game.players), 2)
        since, first_row = state.copy(), len(rows)
        while not state.is_over():
            if tactics.is_quiet(state, since):
                since, scores = state.copy(), state.scores()
                pair = [
                    s for s in state.seats_from(tactics.next_to_move(state)) if s in (ours, other)
                ]
                seen = tactics.stage(state)
                for seat in pair:
                    seen += tactics.standing(state, seat)
                features.extend(seen)
                lead = (scores[ours] - scores[other]) / tactics.point
                rows.append([1 if pair[0] == ours else -1, lead, False, False])
            actor = state.actors()[0]
            if actor == CHANCE:
                action: int | None = state.sample_chance(rng)
            elif len(legal := state.actions_for(actor)) == 1:
                action = legal[0]
            elif (action := tactics.habit(state, actor, rng)) is None:
                if rng.random() < straying:
                    action = rng.choice(tactics.candidates(state, actor) or legal)
                    if len(rows) > first_row:
                        rows[-1][2] = True
                elif bot is not None:
                    action = bot.choose(state.perspective(actor))
            state.play(actor, tactics.policy(state, actor, rng) if action is None else action)
        mine, theirs = _rank(state, ours), _rank(state, other)
        rows[-1][3] = True
        for row in rows[first_row:]:
            row += [(mine[0] - theirs[0]) / tactics.point, (mine > theirs) + (mine == theirs) / 2]
    sign, leads, strayed, is_last, final_lead, won = np.array(rows, np.float32).T
    table = np.frombuffer(features, np.uint8).reshape(len(rows), -1)
    return Positions(
        np.minimum(table, HIGHEST_FEATURE),
        sign.astype(np.int8),
        leads,
        strayed > 0,
        is_last > 0,
        final_lead,
        won,
    )
