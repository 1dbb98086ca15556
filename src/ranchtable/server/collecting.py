"""Paces Python's garbage collector, whose pauses stop every table.

Left alone, it would set the latency of a busy server: with a thousand tables, a look at the young
objects takes tens of milliseconds, and one at all of them most of a second.
"""

import gc
import threading
import time
from typing import Final, NoReturn

SHORTEST_REST_SECONDS: Final = 10
REST_PER_PAUSE: Final = 1000
_NEVER: Final = 2**31 - 1


def pace_collections() -> None:
    """For the rest of the process. Young objects are looked at in small portions."""
    gc.freeze()  # What has been imported stays.
    gc.set_threshold(200, 1, _NEVER)
    threading.Thread(target=_collect_now_and_then, daemon=True).start()


def _collect_now_and_then() -> NoReturn:
    pause = 0.0
    while True:
        time.sleep(max(SHORTEST_REST_SECONDS, REST_PER_PAUSE * pause))
        began = time.thread_time()
        gc.collect()
        pause = time.thread_time() - began
