"""Paces Python's garbage collector, whose pauses stop every table.

With a thousand tables, a look at all objects takes most of a second. A table or a socket that ends
is freed without one, since neither is part of a reference cycle. So that look can be rare.
"""

import gc
import sys
import threading
import time
from typing import Final, NoReturn

REST_SECONDS: Final = 60
LONGEST_REST_SECONDS: Final = 24 * 3600
FEW_BLOCKS: Final = 200_000  # About what a hundred tables take, and a twentieth of a second.
_NEVER: Final = 2**31 - 1


def pace_collections() -> None:
    """For the rest of the process. Young objects are looked at in small portions."""
    gc.freeze()  # What has been imported stays.
    gc.set_threshold(500, 1, _NEVER)
    threading.Thread(target=_collect, args=[sys.getallocatedblocks()], daemon=True).start()


def _collect(frozen_blocks: int) -> NoReturn:
    while True:
        rest(frozen_blocks)
        gc.collect()


def rest(frozen_blocks: int) -> None:
    """Until there is so little to look at that nobody will notice."""
    for _ in range(LONGEST_REST_SECONDS // REST_SECONDS):
        time.sleep(REST_SECONDS)
        if sys.getallocatedblocks() - frozen_blocks < FEW_BLOCKS:
            return
