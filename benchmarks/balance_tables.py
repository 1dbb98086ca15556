"""Turns the lab's figures into the tables of docs/balance.md, and names what stands out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Final, TypeAlias

Run: TypeAlias = dict[str, Any]  # What `ranchtable simulate --json` prints.
Thing: TypeAlias = dict[str, Any]

ONE_TRACK: Final = ("only_buying", "only_unlocking")
SEAT_LIMIT: Final = 0.04
TILE_LIMIT: Final = 0.05


def tables(runs: Sequence[Run]) -> list[str]:
    alike = [run for run in runs if _plan(run) is None]
    with_cards = [run for run in alike if run["things"]]
    found = [
        _table("Games | Wins by seat | Furthest from fair", with_cards, _seats),
        _table("Largest shift of a horse | Horses that differ | Outliers", with_cards, _horses),
        _table("Weakest tile | Strongest tile", _having(alike, "tile"), _tiles),
        _table("Least played bonus card | Least used employee", _having(alike, "bonus"), _uses),
        _table("Plan | Games | Wins | 95% interval", [r for r in runs if _plan(r)], _one_track),
        _table("Wins from the best deal to the worst | Best deal's edge", with_cards, _luck),
        _table(
            "Games | Wins by seat | Turns | Score | Winning score | Margin",
            [run for run in alike if not run["things"]],
            _course,
        ),
    ]
    return [table for table in found if table]


def standing_out(runs: Sequence[Run]) -> Iterator[str]:
    """A game without cards is left out, since no pack can change it."""
    for run in runs:
        where = f"{run['mode']}, {run['players']} players:"
        if plan := _plan(run):
            if run["win_share_by_bot"][0] >= 1 / run["players"]:
                yield f"{where} {plan} wins at least its fair share"
        elif run["things"]:
            if abs(_furthest_seat(run)) > SEAT_LIMIT:
                yield f"{where} a seat is {_points(_furthest_seat(run))} points from fair"
            for thing in run["things"]:
                if fault := _fault(thing):
                    yield f"{where} {thing['id']} {fault}"


def _fault(thing: Thing) -> str | None:
    match thing["kind"]:
        case "tile" if abs(thing["shift"] or 0) > TILE_LIMIT:
            return f"shifts the chance of winning by {_points(thing['shift'])} points"
        case "horse" if thing["outlier"]:
            return "is an outlier"
        case "bonus" | "employee" if not thing["used"]:
            return "is never used"
    return None


def _table(heads: str, runs: Sequence[Run], cells: Callable[[Run], list[str]]) -> str:
    rows = [" | ".join([f"`{run['mode']}`", str(run["players"]), *cells(run)]) for run in runs]
    lines = [f"| Mode | Players | {heads} |", "|---" * (heads.count("|") + 3) + "|"]
    return "\n".join([*lines, *[f"| {row} |" for row in rows]]) if rows else ""


def _seats(run: Run) -> list[str]:
    return [f"{run['games']:,}", _shares(run["win_share_by_seat"]), _points(_furthest_seat(run))]


def _horses(run: Run) -> list[str]:
    horses = _by_shift(run, "horse")
    largest = max(horses, key=lambda horse: abs(horse["shift"]), default=None)
    flagged = [[h["name"] for h in horses if h[flag]] for flag in ("differs", "outlier")]
    return [_shift(largest), *[", ".join(names) or "none" for names in flagged]]


def _tiles(run: Run) -> list[str]:
    tiles: Sequence[Thing | None] = _by_shift(run, "tile") or [None]
    return [_shift(tiles[0]), _shift(tiles[-1])]


def _uses(run: Run) -> list[str]:
    rarest = [
        min(_things(run, kind), key=lambda thing: thing["used"], default=None)
        for kind in ("bonus", "employee")
    ]
    return [f"{t['name']}, {100 * t['used'] / run['games']:.0f}" if t else "–" for t in rarest]


def _one_track(run: Run) -> list[str]:
    low, high = run["win_interval_by_bot"][0]
    share = run["win_share_by_bot"][0]
    return [f"`{_plan(run)}`", f"{run['games']:,}", f"{share:.1%}", f"{low:.1%} to {high:.1%}"]


def _luck(run: Run) -> list[str]:
    if not (luck := run["luck_of_the_deal"]):
        return ["–", "–"]
    return [_shares(luck["win_share_by_rank"]), _estimate(luck["edge"], luck["intervals"][0])]


def _course(run: Run) -> list[str]:
    spreads = [run[key] for key in ("turns", "score", "winning_score", "margin")]
    ranges = [f"{s['median']:,} ({s['p5']:,} to {s['p95']:,})" for s in spreads]
    return [f"{run['games']:,}", _shares(run["win_share_by_seat"]), *ranges]


def _plan(run: Run) -> str | None:
    return next((plan for plan in ONE_TRACK if run["bots"][0].endswith(plan)), None)


def _things(run: Run, kind: str) -> list[Thing]:
    return [thing for thing in run["things"] if thing["kind"] == kind]


def _having(runs: Sequence[Run], kind: str) -> list[Run]:
    return [run for run in runs if _things(run, kind)]


def _by_shift(run: Run, kind: str) -> list[Thing]:
    tested = [thing for thing in _things(run, kind) if thing["interval"]]
    return sorted(tested, key=lambda thing: thing["shift"])


def _furthest_seat(run: Run) -> float:
    excesses: list[float] = [share - 1 / run["players"] for share in run["win_share_by_seat"]]
    # With two players, the seats are equally far, and the one that is ahead is named.
    return max(excesses, key=lambda excess: (round(abs(excess), 9), excess))


def _shift(thing: Thing | None) -> str:
    return f"{thing['name']} {_estimate(thing['shift'], thing['interval'])}" if thing else "–"


def _estimate(value: float, interval: Sequence[float]) -> str:
    return f"{_points(value)} ± {50 * (interval[1] - interval[0]):.1f}"


def _points(share: float) -> str:
    return f"{100 * share:+.1f}".replace("-", "−")


def _shares(shares: Iterable[float]) -> str:
    return ", ".join(f"{share:.1%}" for share in shares)
