"""`simulate`: checks all input, runs the games, and sums them up."""

import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, Final

from ranchtable.core.errors import InputError, quoted
from ranchtable.core.files.disk import write_atomically
from ranchtable.core.files.overwriting import check_not_input
from ranchtable.core.game import Game
from ranchtable.lab.comparison import changes, differences
from ranchtable.lab.destinations import Destinations
from ranchtable.lab.estimates import ALPHA, Json
from ranchtable.lab.extras import needing
from ranchtable.lab.outputs import Records, Sheet
from ranchtable.lab.plan import Plan, describe, input_files, make_plan, whole
from ranchtable.lab.playing import Outcome
from ranchtable.lab.running import Run
from ranchtable.lab.shifts import OUTLIER_SHIFT
from ranchtable.lab.summary import summary
from ranchtable.lab.tally import Tally
from ranchtable.lab.workers.base import Borrowed, Workers
from ranchtable.lab.workers.processes import Processes, cores

MOVE_TIMEOUT: Final = 60.0
_JOBS_ON_WINDOWS: Final = 61  # All that a process pool can wait for there.


class Results:
    """`data` is what `ranchtable simulate --json` prints."""

    def __init__(self, data: dict[str, Any], inputs: Sequence[Path] = ()) -> None:
        self.data = data
        self._inputs = inputs

    def save_report(self, path: str | PathLike[str]) -> None:
        """Write one self-contained HTML page."""
        from ranchtable.lab.report import render  # Workers start faster without it.

        check_not_input(Path(path), self._inputs)
        write_atomically(Path(path), render(self.data))


def simulate(
    game: Game,
    bots: Sequence[str],
    games: int,
    *,
    seed: int | None = None,
    compare: Game | None = None,
    jobs: int | None = None,
    executor: Executor | None = None,
    scheduler: str | None = None,
    save: str | PathLike[str] | None = None,
    csv: str | PathLike[str] | None = None,
    move_timeout: float = MOVE_TIMEOUT,
    progress: Callable[[int, int], None] | None = None,
) -> Results:
    """Let the named bots play, moving on a seat with each game. See docs/lab.md."""
    plan = make_plan(game, compare, bots, games, seed, keeps_records=save is not None)
    to = Destinations(*(None if path is None else Path(path) for path in (save, csv)))
    to.check(plan)
    return run_plan(plan, to, jobs, executor, scheduler, move_timeout, progress)


def run_plan(
    plan: Plan,
    to: Destinations,
    jobs: int | None,
    executor: Executor | None,
    scheduler: str | None,
    move_timeout: float,
    progress: Callable[[int, int], None] | None,
) -> Results:
    if executor is not None and scheduler is not None:
        raise InputError("Give an executor or a scheduler, not both.")
    if jobs is not None:
        is_local = executor is None and scheduler is None
        jobs = whole("The number of jobs", jobs, 1, _most_processes() if is_local else None)
    if not isinstance(move_timeout, int | float) or not 0 < move_timeout <= 10**6:
        raise InputError(
            f"The move timeout must be above 0 and at most 1e6, not {quoted(move_timeout)}."
        )

    tallies = [Tally(plan, variant) for variant in plan.variants]
    run = Run(plan.tasks, _workers(plan, jobs, executor, scheduler, move_timeout))
    with run.stopping_at_ctrl_c(), closing(run), ExitStack() as files:
        # Only now, so that a cluster that is refused costs no file.
        records = Records(plan, to.save)
        sheet = None if to.csv is None else Sheet(plan, to.csv)
        if sheet:
            files.callback(_stopping_at_full_disk(run)(sheet.close))
        same_seed: list[Outcome] = []
        for done, result in enumerate(run.results(), start=1):
            with _stopping_at_full_disk(run):
                records.add(result)
                if sheet:
                    sheet.add(result)
            # A game counts only if it was finished in every variant, so that they stay paired.
            number = plan.locate(result.task)[0]
            same_seed = [other for other in same_seed if plan.locate(other.task)[0] == number]
            same_seed += [result] if isinstance(result, Outcome) else []
            if len(same_seed) == len(tallies):
                for tally, outcome in zip(tallies, same_seed, strict=True):
                    tally.add(outcome)
            if progress:
                progress(done, len(plan.tasks))
        files.close()
        data = _sum_up(plan, tallies, records, run.stopped)
        return Results(data, input_files(plan.variants, plan.bots))


def _workers(
    plan: Plan,
    jobs: int | None,
    executor: Executor | None,
    scheduler: str | None,
    move_timeout: float,
) -> Workers:
    if scheduler is not None:
        try:
            with needing("dask", "A Dask cluster"):
                from ranchtable.lab.workers.cluster import Cluster
        except ModuleNotFoundError as error:
            raise InputError(error.msg) from None
        return Cluster(plan, scheduler, jobs, move_timeout)
    jobs = jobs or min(cores(), _most_processes())
    if executor is not None:
        return Borrowed(plan, executor, jobs)
    return Processes(plan, min(jobs, len(plan.tasks)), move_timeout)


def _most_processes() -> int:
    return _JOBS_ON_WINDOWS if sys.platform == "win32" else max(_JOBS_ON_WINDOWS, 2 * cores())


@contextmanager
def _stopping_at_full_disk(run: Run) -> Iterator[None]:
    """The games so far are still worth their figures."""
    try:
        yield
    except OSError as error:
        run.stopped = run.stopped or f"Cannot write the games: {describe(error)}"


def _sum_up(plan: Plan, tallies: Sequence[Tally], records: Records, stopped: str | None) -> Json:
    shifts = [tally.takings.shifts(tally.batches) for tally in tallies]
    baseline, *variant = map(summary, tallies, shifts)
    comparison = None
    if variant:
        comparison = {
            "changes": changes(*plan.variants),
            "differences": differences(tallies, shifts),
            "variant": variant[0],
        }
    return {
        "mode": plan.variants[0].mode,
        "players": len(plan.bots),
        "bots": list(plan.bots),
        "seed": plan.seed,
        "games_requested": plan.games,
        "stopped": stopped,
        "crashed": records.crashed,
        "crashes": records.crashes,
        "method": {"alpha": ALPHA, "outlier_shift": OUTLIER_SHIFT},
        **baseline,
        "comparison": comparison,
    }
