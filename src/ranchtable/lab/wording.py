"""Figures as words, for the terminal and the report."""

from collections.abc import Callable, Sequence
from typing import Final

from ranchtable.lab.estimates import Json

_MOST_LISTED: Final = 12
_NOTHING: Final = "–"

# For each measure of a comparison: what it is called, and whether it is a share.
MEASURES: Final = {
    "win_share_by_seat": ("win share", True),
    "win_share_by_bot": ("win share", True),
    "turns": ("per game", False),
    "score": ("mean", False),
    "winning_score": ("mean", False),
    "margin": ("mean", False),
    "score_source": ("in the score", False),
    "action_kind": ("actions per game", False),
    "taken_per_game": ("taken per game", False),
    "shift": ("shift", True),
}


def number(value: float | None, sign: str = "") -> str:
    if value is None:
        return _NOTHING
    digits = 0 if abs(value) >= 100 or isinstance(value, int) else 1 if abs(value) >= 10 else 2
    return _signed(value, digits, sign)


def percent(share: float | None) -> str:
    return _NOTHING if share is None else f"{share:.1%}"


def points(share: float | None) -> str:
    """A difference of shares, in percentage points."""
    return _NOTHING if share is None else _signed(share * 100, 1, "+")


def _signed(value: float, digits: int, sign: str) -> str:
    shown = round(value, digits) + 0.0
    return f"{shown:{sign if shown else ''},.{digits}f}".replace("-", "−")


def span(interval: Sequence[float] | None, form: Callable[[float], str]) -> str:
    return " to ".join(map(form, interval)) if interval else "too few games"


def seat_labels(players: int) -> list[str]:
    return [f"Seat {seat}" for seat in range(players)]


def rank_labels(players: int) -> list[str]:
    return ["Best", *(f"Rank {rank}" for rank in range(2, players)), "Worst"]


def bot_labels(bots: Sequence[str]) -> list[str]:
    return [
        f"{bot} #{bots[: place + 1].count(bot)}" if bots.count(bot) > 1 else bot
        for place, bot in enumerate(bots)
    ]


def findings(figures: Json) -> list[str]:
    """What a designer looks for first, in a sentence each."""
    shares, turns, score = figures["win_share_by_seat"], figures["turns"], figures["score"]
    fair = 1 / len(shares)
    seat = max(range(len(shares)), key=lambda seat: abs(shares[seat] - fair))
    gap = [bound - fair for bound in figures["win_interval_by_seat"][seat]]
    lines = [
        f"Seat {seat} is furthest from a fair share: {points(shares[seat] - fair)} percentage"
        f" points ({span(gap, points)}).",
        f"A game has {number(turns['mean'])} turns. The mean score is {number(score['mean'])},"
        f" and the winner is {number(figures['margin']['mean'])} ahead.",
    ]
    if luck := figures["luck_of_the_deal"]:
        lines.append(
            f"The seat with the best opening deal wins {percent(luck['win_share_by_rank'][0])}"
            f" ({span(luck['intervals'][0], percent)}), where {percent(fair)} is fair."
        )
    for kind in figures["kinds"]:
        things = [thing for thing in figures["things"] if thing["kind"] == kind["id"]]
        lines.append(f"{kind['title']}: {_verdict(things, kind)}")
    return lines


def _verdict(things: Sequence[Json], kind: Json) -> str:
    tested = sorted((t for t in things if t["shift"] is not None), key=lambda t: -abs(t["shift"]))
    outliers = [f"{t['name']} ({points(t['shift'])})" for t in tested if t["outlier"]]
    if outliers:
        count = "1 outlier" if len(outliers) == 1 else f"{len(outliers)} outliers"
        verdict = f"{count}: {_listed(outliers)}."
    elif tested:
        top = tested[0]
        verdict = (
            f"no outlier. The largest shift is {points(top['shift'])}"
            f" ({span(top['interval'], points)}), for {top['name']}."
        )
    else:
        verdict = "too few games to test any."
    untested = sum(thing["shift"] is None and thing["taken"] > 0 for thing in things)
    if tested and untested:
        verdict += f" Without peers or takings enough for a test: {untested} of {len(things)}."
    # A level may leave out cards, so only those that came into play can be called unwanted.
    if unwanted := [t["name"] for t in things if t["offered"] and not t["taken"]]:
        verdict += f" Never taken: {_listed(unwanted)}."
    if kind["needs_use"] and (unused := [t["name"] for t in things if not t["used"]]):
        verdict += f" Never used: {_listed(unused)}."
    return verdict


def _listed(words: Sequence[str]) -> str:
    more = len(words) - _MOST_LISTED
    return ", ".join(words[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")


def what_changed(comparison: Json) -> list[str]:
    changes = [
        f"{change['what']}: {_value(change['baseline'])} → {_value(change['variant'])}"
        for change in comparison["changes"]
    ]
    return [
        f"Changed: {_listed(changes)}." if changes else "The two have the same rules and cards."
    ]


def _value(value: object) -> str:
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def forms(measure: str) -> tuple[Callable[[float], str], Callable[[float], str]]:
    """How a measure's values are written, and how their differences are."""
    if MEASURES[measure][1]:
        return points if measure == "shift" else percent, points
    return number, lambda value: number(value, "+")


def what_differs(comparison: Json) -> list[str]:
    lines = []
    for row in comparison["differences"]:
        if row["differs"]:
            value, gap = forms(row["measure"])
            lines.append(
                f"{row['name']}, {MEASURES[row['measure']][0]}: {value(row['baseline'])} →"
                f" {value(row['variant'])} (by {span(row['interval'], gap)})."
            )
    return lines or ["No figure differs by more than chance explains."]
