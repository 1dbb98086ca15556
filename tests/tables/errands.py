"""Calls for a worker process, which must be able to import them."""

import os
import signal
import sys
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


def leave(budget):
    sys.exit(3)


def wait_for(signal_file, budget):
    """Leaves a file with its process id beside the one that it waits for."""
    signal_file.with_name(f"{os.getpid()}.pid").touch()
    while not signal_file.exists():
        time.sleep(0.01)
    return os.getpid()


def niceness(budget):
    return os.nice(0)


def kill_the_parent(budget):
    parent = os.getppid()
    os.kill(parent, signal.SIGKILL)
    while os.getppid() == parent:
        time.sleep(0.01)


def hoard(budget):
    """Takes long enough for loky to look at the memory, which it does once a second."""
    sys.hoard = b"x" * 20_000_000
    time.sleep(1.1)
