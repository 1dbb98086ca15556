import asyncio
import time
from concurrent.futures import ThreadPoolExecutor


def eventually(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def awaited(coroutine):
    with ThreadPoolExecutor(1) as aside:  # After a browser test, Playwright's loop has this thread.
        return aside.submit(asyncio.run, coroutine).result()
