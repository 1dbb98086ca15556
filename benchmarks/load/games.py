"""Games that are played beforehand, as the messages that their players will send."""

import json
from collections import defaultdict, deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import ranchtable
from ranchtable import CHANCE, Record
from ranchtable.core.game import Game
from ranchtable.tables.match.journal import Command, journal_of
from ranchtable.tables.match.match import Match
from ranchtable.wire.table import COLOURS


class Tap(NamedTuple):
    """`shown` is the first version that the message brings about, and `settled` the last."""

    seat: int
    message: str
    shown: int
    settled: int


class Script(NamedTuple):
    """`upload` starts the table. Its first seat is named for the script, whose `dice` it gets.

    They are listed by the version that each one brings about.
    """

    name: str
    players: int
    upload: str
    dice: dict[int, int]
    taps: list[Tap]


def played(game: Game, seed: int, bot: str = "heuristic") -> Record:
    rng, player = Random(seed), ranchtable.bots.make(bot, seed=seed)
    state, record = game.new_state(), Record(game)
    while not state.is_over():
        actor = state.actors()[0]
        is_chance = actor == CHANCE
        action = state.sample_chance(rng) if is_chance else player.choose(state.perspective(actor))
        state.apply(actor, action)
        record.append(actor, action)
    return record


def script(name: str, record: Record, start: int) -> Script:
    """For a table that begins after `start` of the record's actions, with a person in each seat."""
    game, past = record.game, Record(record.game)
    past.actions = record.actions[:start]
    match = Match(game, frozenset(range(game.players))).after(journal_of(past))
    future: dict[int, deque[int]] = defaultdict(deque)
    for actor, action in record.actions[start:]:
        future[actor].append(action)
    seats: list[dict[str, str]] = [
        {"name": colour, "colour": colour} for colour in COLOURS[: game.players]
    ]
    seats[0]["name"] = name
    upload = json.dumps(json.loads(past.to_json()) | {"seats": seats})
    dice: dict[int, int] = {}
    return Script(name, game.players, upload, dice, list(_taps(match, future, dice)))


def _taps(match: Match, future: dict[int, deque[int]], dice: dict[int, int]) -> Iterator[Tap]:
    def advance(command: Command) -> Match:
        heads = match.advance(command, lambda _: future[CHANCE].popleft())
        for head in heads:
            if head.entry.kind == "forced":
                future[head.entry.actor].popleft()
            elif head.entry.actor == CHANCE:
                dice[head.version] = head.state.game.parse_action(head.entry.action)
        return heads[-1]

    tap = None
    while not match.state.is_over() or match.tasks():
        if match.can_go_on():
            match = advance(Command("go_on"))
            continue
        if tap:
            yield tap._replace(settled=match.version)
        seat, task = min(match.tasks().items())
        message = {"type": task, "seat": seat, "decision": match.decision_ids[seat]}
        text = match.state.game.format_action(future[seat].popleft()) if task == "act" else ""
        tap = Tap(
            seat, json.dumps(message | {"action": text} if text else message), match.version + 1, 0
        )
        match = advance(Command(task, seat, text))
    if tap:
        yield tap._replace(settled=match.version)


def mixed(tables: int, taps: int, seed: int = 1) -> list[Script]:
    """All modes in equal shares, each table at a random stage with at least so many taps to go."""
    rng, modes = Random(seed), ranchtable.modes()
    games = {mode: ranchtable.load(mode) for mode in modes}
    scripts: list[Script] = []
    while len(scripts) < tables:
        record = played(games[modes[len(scripts) % len(modes)]], rng.getrandbits(32))
        start = rng.randrange(len(record.actions))
        while len((made := script(str(len(scripts)), record, start)).taps) < taps and start:
            start = rng.randrange(start)
        if len(made.taps) >= taps:
            scripts.append(made._replace(taps=made.taps[:taps]))
        elif len(made.taps) < taps / 4:
            raise SystemExit(f"A game of {record.game.mode} is too short for so long a run.")
    return scripts
