"""What a second job gains, and whether memory stays flat. See `--help`.

It runs the command as a user does, start-up included. Memory is read from /proc, so it needs Linux.
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

BOTS = ",".join(["heuristic"] * 4)


def command(mode: str, games: int, jobs: int) -> list[str]:
    flags = f"--bots {BOTS} --games {games} --jobs {jobs} --seed 1 --json"
    return [sys.executable, "-m", "ranchtable", "simulate", mode, *flags.split()]


def speed(mode: str, games: int, repeats: int) -> None:
    """One job and two take turns, so that a change in the machine's load hits both."""
    seconds: dict[int, list[float]] = {1: [], 2: []}
    outputs = set()
    for jobs in [1, 2] * repeats:
        began = time.perf_counter()
        outputs.add(
            subprocess.run(command(mode, games, jobs), capture_output=True, check=True).stdout
        )
        seconds[jobs].append(time.perf_counter() - began)
    if len(outputs) > 1:
        sys.exit("The results depend on the number of jobs.")
    one, two = median(seconds[1]), median(seconds[2])
    print(f"{games:,} games of {mode}: {one:.1f} s with one job, {two:.1f} s with two")
    print(f"Speed-up: {one / two:.2f}× (medians of {repeats})")


def peaks(games: int) -> tuple[float, float]:
    """The parent's peak resident megabytes, and the sum of its children's."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command("trail-junior", games, 2), stdout=quiet, stderr=quiet) as parent:
        children: dict[str, int] = {}
        while not (ended := os.wait4(parent.pid, os.WNOHANG))[0]:
            with suppress(OSError, IndexError):  # A process may end while it is being read.
                listed = Path(f"/proc/{parent.pid}/task/{parent.pid}/children").read_text()
                for pid in listed.split():
                    status = Path(f"/proc/{pid}/status").read_text()
                    children[pid] = int(status.split("VmHWM:")[1].split()[0])
            time.sleep(0.2)
    if ended[1] or not children:
        sys.exit("The simulation failed, or its workers were not found.")
    # This peak is that of the largest process, which is the parent.
    return ended[2].ru_maxrss / 1024, sum(children.values()) / 1024


def memory(fewer: int, more: int) -> None:
    totals = []
    for games in (fewer, more):
        parent, workers = peaks(games)
        totals.append(parent + workers)
        print(f"{games:,} games of trail-junior: parent {parent:.1f} MB, workers {workers:.1f} MB")
    print(f"Memory: {totals[1] / totals[0]:.3f}×")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("speed", "memory"))
    parser.add_argument("--mode", default="trail-junior", help="for speed")
    parser.add_argument("--games", type=int, default=10_000, help="memory also plays 10 times more")
    parser.add_argument("--repeats", type=int, default=3, help="for speed")
    args = parser.parse_args()
    if args.what == "speed":
        speed(args.mode, args.games, args.repeats)
    else:
        memory(args.games, 10 * args.games)


if __name__ == "__main__":
    main()
