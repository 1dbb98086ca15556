"""Many tables at once: at a set pace, and flat out."""

import asyncio
import gc
from collections.abc import Sequence
from random import Random
from statistics import quantiles
from time import perf_counter

import ranchtable
from benchmarks.load.games import mixed, played, script
from benchmarks.load.players import PATIENCE_SECONDS, Party, hall_of
from benchmarks.load.servers import Server, boardgame_server, lost_seconds, ranchtable_server


async def paced(
    tables: int, rate: int, seconds: int, postgresql: str | None = None
) -> dict[str, float]:
    """Actions fall due at random moments, and count from then even if the server lags."""
    each, rng = max(rate * seconds // tables, 1), Random(1)
    scripts = mixed(tables, each)
    delays: list[float] = []

    async def play(party: Party, moments: Sequence[float]) -> None:
        for due, tap in zip(moments, party.taps, strict=True):
            await asyncio.sleep(due - perf_counter())
            delays.append(await party.play(tap) - due)

    with ranchtable_server(scripts, postgresql) as server:
        async with hall_of(server) as hall:
            parties = [await hall.seat(one) for one in scripts]
            server.pauses()
            received = sum(party.bytes_a_device() for party in parties)
            gc.collect()
            gc.disable()  # A pause of this process would count against the server.
            began, cpu, lost = perf_counter() + 1, server.cpu_seconds(), lost_seconds()
            moments = sorted(began + rng.uniform(0, seconds) for _ in range(each * tables))
            games = (play(party, moments[n::tables]) for n, party in enumerate(parties))
            await asyncio.wait_for(asyncio.gather(*games), 2 * seconds + PATIENCE_SECONDS)
            took, cpu = perf_counter() - began, server.cpu_seconds() - cpu
            lost = {what: total - lost[what] for what, total in lost_seconds().items()}
            gc.enable()
            received = sum(party.bytes_a_device() for party in parties) - received
            pauses, peaks = server.pauses(), [each.peak_megabytes() for each in server.processes]
    percentiles = quantiles(delays, n=100)
    return {
        "tables": tables,
        "sockets": sum(one.players for one in scripts),
        "actions": len(delays),
        "actions/s": len(delays) / took,
        "with draws/s": sum(s.taps[-1].settled - s.taps[0].shown + 1 for s in scripts) / took,
        "median ms": 1000 * percentiles[49],
        "p99 ms": 1000 * percentiles[98],
        "longest ms": 1000 * max(delays),
        **pauses,
        "bytes a device and move": received / len(delays),
        "cores used": cpu / took,
        **lost,
        "server MB": sum(own for own, *_ in peaks),
        "workers MB": sum(sum(workers) for _, *workers in peaks),
    }


async def flat_out(tables: int, seconds: int) -> dict[str, float]:
    game = ranchtable.load("abilene", players=2)
    scripts = [script(str(n), played(game, seed=n), start=0) for n in range(tables)]
    with ranchtable_server(scripts) as server:
        async with hall_of(server) as hall:
            return await _race(server, [await hall.seat(one) for one in scripts], seconds)


async def flat_out_boardgame(tables: int, seconds: int) -> dict[str, float]:
    with boardgame_server() as server:
        async with hall_of(server) as hall:
            parties = [await hall.seat_at_boardgame(str(n)) for n in range(tables)]
            return await _race(server, parties, seconds)


async def _race(server: Server, parties: Sequence[Party], seconds: int) -> dict[str, float]:
    """Each table moves as soon as both players have its last move. It ends with the first game."""
    moves, began, cpu = 0, perf_counter(), server.cpu_seconds()
    end, received = began + seconds, sum(party.bytes_a_device() for party in parties)

    async def play(party: Party) -> None:
        nonlocal moves, end
        for tap in party.taps:
            await party.play(tap)
            moves += 1
            if perf_counter() > end:
                break
        end = 0

    await asyncio.wait_for(asyncio.gather(*map(play, parties)), seconds + PATIENCE_SECONDS)
    took, cpu = perf_counter() - began, server.cpu_seconds() - cpu
    return {
        "tables": len(parties),
        "moves": moves,
        "moves/s": moves / took,
        "bytes a device and move": (sum(party.bytes_a_device() for party in parties) - received)
        / moves,
        "cores used": cpu / took,
        "moves a second of CPU": moves / cpu,
    }
