"""Calls for a worker process, which must be able to import them."""

import os
import signal
import time


def report(budget):
    print("This must not disturb the reply.")
    return os.getpid(), budget


def fail(budget):
    return 1 / 0


def die_once(trace, budget):
    if not trace.exists():
        trace.touch()
        os._exit(1)
    return os.getpid(), budget


def kill_the_parent(budget):
    parent = os.getppid()
    os.kill(parent, signal.SIGKILL)
    while os.getppid() == parent:
        time.sleep(0.01)
