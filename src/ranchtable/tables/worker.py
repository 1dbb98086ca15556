"""A worker process. It runs pickled calls from its standard input, and ends when that closes.

So it ends with the server, however the server ends.
"""

import os
import pickle
import sys
import traceback
from contextlib import suppress
from random import Random

import ranchtable
from ranchtable.bots.search.advice import suggest
from ranchtable.bots.search.budget import Budget
from ranchtable.core.steps import CHANCE


def main(niceness: int) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What a call prints must not end up among the replies.
    _warm_up()
    if sys.platform != "win32":
        os.nice(niceness)
    reply: tuple[object, str | None] = (None, None)  # The first one says that it is ready.
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            pickle.dump(reply, replies)
            replies.flush()
            reply = _run(pickle.load(sys.stdin.buffer))
    os._exit(0)  # A usual exit would try to flush into the broken pipe, and complain.


def _run(call: bytes) -> tuple[object, str | None]:
    try:
        work, budget = pickle.loads(call)
        return work(budget), None
    except Exception:
        return None, traceback.format_exc()


def _warm_up() -> None:
    """Loads each game and its bot, so that the first decision does not wait for that."""
    rng = Random(0)
    for game in {game.family: game for game in map(ranchtable.load, ranchtable.modes())}.values():
        state = game.new_state()
        while state.actors() == (CHANCE,):
            state.apply(CHANCE, state.sample_chance(rng))
        suggest(state.perspective(state.actors()[0]), Budget(iterations=1), rng)


if __name__ == "__main__":
    main(int(sys.argv[1]))
