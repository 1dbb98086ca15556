"""Training games, kept as the features that the search's evaluation sees."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.tables import table_game
from benchmarks.training.recipes import Recipe
from benchmarks.training.seating import League
from ranchtable import CHANCE, Game, State
from ranchtable.bots import Bot
from ranchtable.bots.search.network import HIGHEST_FEATURE
from ranchtable.bots.search.playbook import playbook_for
from ranchtable.bots.search.tactics import Tactics
from ranchtable.core.options import OptionValue
from ranchtable.core.registry import find_mode

# A game of more players tells more, since it has more pairs of seats.
PLAYERS: Final = (2, 2, 2, 2, 3, 3, 4)
# Options that are features, so that the network must see other values than the table's default.
VARIED: Final = {"herds_to_end": (3, 9, 12, 21), "finish_prize": (0, 2, 4)}
VARIED_SHARE: Final = 0.15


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


class _Sight(NamedTuple):
    """A quiet position."""

    stage: list[int]
    standings: list[list[int]]  # By seat.
    next_to_move: int
    scores: list[int]


def play(mode: str, recipe: Recipe, versions: list[dict[str, Any]], seeds: range) -> Positions:
    """`versions` are the weights so far, the newest last. A seed fixes its game."""
    tactics = playbook_for(table_game(mode, find_mode(mode).default_players)).tactics
    league = League(tactics, versions, recipe.playouts)
    features, rows = bytearray(), list[tuple[float, ...]]()
    for seed in seeds:
        rng = Random(f"training/{seed}")
        state = _game(mode, rng).new_state()
        players = state.game.players
        sights, strays = _play_out(state, tactics, league.seated(state.game, rng), recipe, rng)
        final = tactics.foreseen_scores(state)
        ranks = [(score, state.tie_break(seat)) for seat, score in enumerate(final)]
        for ours, other in pairwise(rng.sample(range(players), players)):
            final_lead = (ranks[ours][0] - ranks[other][0]) / tactics.point
            won = (ranks[ours] > ranks[other]) + (ranks[ours] == ranks[other]) / 2
            for number, (stage, standings, first, scores) in enumerate(sights, 1):
                sign = 1 if (ours - first) % players < (other - first) % players else -1
                sooner, later = (ours, other)[::sign]
                features.extend(stage + standings[sooner] + standings[later])
                lead = (scores[ours] - scores[other]) / tactics.point
                strayed = (number, ours) in strays or (number, other) in strays
                rows.append((sign, lead, strayed, number == len(sights), final_lead, won))
    signs, leads, has_strayed, is_last, final_leads, wins = np.array(rows, np.float32).T
    table = np.frombuffer(features, np.uint8).reshape(len(rows), -1)
    return Positions(
        np.minimum(table, HIGHEST_FEATURE),
        signs.astype(np.int8),
        leads,
        has_strayed > 0,
        is_last > 0,
        final_leads,
        wins,
    )


def _game(mode: str, rng: Random) -> Game:
    game = table_game(mode, rng.choice([n for n in PLAYERS if n in find_mode(mode).player_counts]))
    if rng.random() >= VARIED_SHARE:
        return game
    changes: dict[str, OptionValue] = {
        name: rng.choice(values) for name, values in VARIED.items() if name in game.options
    }
    return table_game(mode, game.players, **changes)


def _play_out(
    state: State, tactics: Tactics[Any], bots: list[Bot | None], recipe: Recipe, rng: Random
) -> tuple[list[_Sight], set[tuple[int, int]]]:
    """Also returns the random actions, each as the number of sights before it and its seat."""
    sights, strays, since = list[_Sight](), set[tuple[int, int]](), state.copy()
    while not state.is_over():
        if tactics.is_quiet(state, since):
            since = state.copy()
            standings = [tactics.standing(state, seat) for seat in range(len(bots))]
            first, scores = tactics.next_to_move(state), tactics.foreseen_scores(state)
            sights.append(_Sight(tactics.stage(state), standings, first, scores))
        actor = state.actors()[0]
        if actor == CHANCE:
            action = state.sample_chance(rng)
        elif len(legal := state.actions_for(actor)) == 1:
            action = legal[0]
        elif rng.random() < recipe.straying and tactics.habit(state, actor, rng) is None:
            action = rng.choice(tactics.candidates(state, actor) or legal)
            strays.add((len(sights), actor))
        elif (bot := bots[actor]) is not None:
            action = bot.choose(state.perspective(actor))
        else:
            world = state.perspective(actor).sample_world(rng)
            habit = tactics.habit(world, actor, rng)
            action = tactics.policy(world, actor, rng) if habit is None else habit
        state.play(actor, action)
    return sights, strays
