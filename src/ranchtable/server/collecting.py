"""Paces Python's garbage collector, whose pauses stop every table.

Left alone, it would set the latency of a busy server: with a thousand tables, a look at the young
objects takes tens of milliseconds, and one at all of them most of a second.
"""

import gc
import threading
import time
from typing import Final, NoReturn

SHORTEST_REST_SECONDS: Final = 10
LONGEST_REST_SECONDS: Final = 900
REST_PER_PAUSE: Final = 1000
LULL_IN_CORES: Final = 0.05
_NEVER: Final = 2**31 - 1


def pace_collections() -> None:
    """For the rest of the process. Young objects are looked at in small portions."""
    gc.freeze()  # What has been imported stays.
    gc.set_threshold(5000, 1, _NEVER)
    threading.Thread(target=_collect_now_and_then, daemon=True).start()


def _collect_now_and_then() -> NoReturn:
    pause = 0.0
    while True:
        rest(at_least=REST_PER_PAUSE * pause)
        began = time.thread_time()
        gc.collect()
        pause = time.thread_time() - began


def rest(at_least: float) -> None:
    """Until a lull, in which a pause holds up few players. A busy server may have none."""
    for rested in range(SHORTEST_REST_SECONDS, LONGEST_REST_SECONDS + 1, SHORTEST_REST_SECONDS):
        began = time.process_time()
        time.sleep(SHORTEST_REST_SECONDS)
        cores = (time.process_time() - began) / SHORTEST_REST_SECONDS
        if rested >= at_least and cores < LULL_IN_CORES:
            return
