"""Keeps a finished game for ever: `python -m tests.conformance.freezing RECORD`."""

import json
import sys
from pathlib import Path

from ranchtable import Record
from tests.support.playing import RECORDS


def outcome(record):
    """What a change to the rules must leave as it is."""
    state, counts = record.game.new_state(), []
    for actor, action in record.actions:
        counts.append(len(state.legal_actions(actor)))
        state.apply(actor, action)
        state.check_invariants()
    assert state.is_over(), "the game is not over"
    return {"scores": state.scores(), "legal_counts": counts}


def freeze(path):
    record = Record.load(path)
    data = {**json.loads(record.to_json()), "expected": outcome(record)}
    frozen = RECORDS / record.game.family / path.name
    frozen.parent.mkdir(exist_ok=True)
    with frozen.open("x", encoding="utf-8") as file:
        print(json.dumps(data), file=file)
    return frozen


if __name__ == "__main__":
    print(freeze(Path(sys.argv[1])))
