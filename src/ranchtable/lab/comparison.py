"""What differs between two variants that were played on the same seeds."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ranchtable.core.game import Game
from ranchtable.lab.estimates import ALPHA, Estimate, Json, holm, rounded
from ranchtable.lab.playing import census_of
from ranchtable.lab.shifts import WIN, Shift
from ranchtable.lab.summary import source_name
from ranchtable.lab.tally import Tally
from ranchtable.lab.wording import bot_labels, seat_labels


class _Pair(NamedTuple):
    measure: str
    kind: str | None
    id: str | int | None
    name: str
    baseline: Estimate
    variant: Estimate


def differences(tallies: Sequence[Tally], shifts: Sequence[Mapping[int, Shift]]) -> list[Json]:
    """Variant minus baseline. All are tested as one family."""
    if not tallies[0].games:
        return []
    pairs = [*_of_games(*tallies), *_of_things(tallies, shifts)]
    gaps = [pair.variant.minus(pair.baseline) for pair in pairs]
    return [
        {
            **pair._asdict(),
            "baseline": rounded(pair.baseline.value),
            "variant": rounded(pair.variant.value),
            "difference": rounded(gap.value),
            "interval": gap.interval,
            "p": rounded(p),
            "differs": p <= ALPHA,
        }
        for pair, gap, p in zip(pairs, gaps, holm([gap.p for gap in gaps]), strict=True)
    ]


def _of_games(baseline: Tally, variant: Tally) -> Iterator[_Pair]:
    def both(*key: Hashable, per: int = 1) -> tuple[Estimate, Estimate]:
        return baseline.mean(*key, per=per), variant.mean(*key, per=per)

    players = baseline.game.players
    for seat, label in enumerate(seat_labels(players)):
        yield _Pair("win_share_by_seat", None, seat, label, *both("seat", seat, per=WIN))
    for place, bot in enumerate(bot_labels(baseline.plan.bots)):
        yield _Pair("win_share_by_bot", None, place, bot, *both("bot", place, per=WIN))
    yield _Pair("turns", None, None, "Turns", *both("turns"))
    yield _Pair("score", None, None, "Score", *both("score", per=players))
    yield _Pair("winning_score", None, None, "Winning score", *both("winning_score"))
    yield _Pair("margin", None, None, "Winning margin", *both("margin"))
    for source in baseline.sources:
        name = source_name(baseline, source)
        yield _Pair("score_source", None, source, name, *both("source", source, per=players))
    for verb in sorted(baseline.verbs | variant.verbs):
        yield _Pair("action_kind", None, verb, verb, *both("verb", verb))


def _of_things(tallies: Sequence[Tally], shifts: Sequence[Mapping[int, Shift]]) -> Iterator[_Pair]:
    """Things are matched by id, since a pack may add or drop some."""
    baseline, variant = tallies
    places = {(thing.kind, thing.id): old for old, thing in enumerate(baseline.census.things)}
    for new, thing in enumerate(variant.census.things):
        if (old := places.get((thing.kind, thing.id))) is None:
            continue
        about = thing.kind, thing.id, thing.name
        if baseline.total("taken", old) or variant.total("taken", new):
            taken = baseline.mean("taken", old), variant.mean("taken", new)
            yield _Pair("taken_per_game", *about, *taken)
        if old in shifts[0] and new in shifts[1]:
            yield _Pair("shift", *about, shifts[0][old].estimate, shifts[1][new].estimate)


def changes(baseline: Game, variant: Game) -> list[Json]:
    """Each value of the options and the content that is not the same in both."""
    before, after = (
        dict(
            _leaves(
                "", {"rules": game.rules, "options": game.options, **census_of(game).components}
            )
        )
        for game in (baseline, variant)
    )
    return [
        {"what": what, "baseline": before.get(what), "variant": after.get(what)}
        for what in before | after
        if before.get(what) != after.get(what)
    ]


def _leaves(path: str, value: Any) -> Iterator[tuple[str, object]]:
    if isinstance(value, list):
        value = {
            item.get("id", place) if isinstance(item, dict) else place: item
            for place, item in enumerate(value)
        }
    if not isinstance(value, dict):
        yield path, value
        return
    for key, item in value.items():
        yield from _leaves(f"{path}.{key}" if path else key, item)
