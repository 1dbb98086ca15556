"""Counts taps and waiting by playing whole games through the page, on a phone at normal speed.

Games have the rules that Play now gives. People and bots choose as the heuristic bot does, and
the bots are charged the time that their level may take. The page runs on a clock of its own.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import ranchtable
from benchmarks.pace.playing import Sitting, Tally
from ranchtable.bots.levels import LEVELS
from ranchtable.core.registry import find_mode
from ranchtable.tables.bot_names import default_bot
from tests.browser.inspecting import TAKE_OFF_THE_ART
from tests.browser.pages import PHONE, Visitor, chromium
from tests.support.serving import Dice, serving

COLUMNS = (
    "Mode",
    "Players",
    "Bots",
    "Taps a turn",
    "Taps without a decision",
    "Hand-overs",
    "Longest wait",
    "Longest shows",
    "Minutes",
)


def figures(mode: str, tallies: Sequence[Tally]) -> list[str]:
    taps = f"{median(count for each in tallies for count in each.taps.values()):g}"
    if mode == "abilene" and (plain := [count for each in tallies for count in each.plain_turns()]):
        taps += f" (plain: {median(plain):g}, at most {max(plain)})"
    shows = [ms for each in tallies for ms in each.shows]
    return [
        taps,
        str(sum(each.needless_taps for each in tallies)),
        f"{median(each.hand_overs for each in tallies):g}",
        f"{max(ms for each in tallies for ms in each.waits) / 1000:.1f} s",
        f"{max(shows) / 1000:.1f} s" if shows else "–",
        f"{median(each.length for each in tallies) / 60_000:.0f}",
    ]


def row(cells: Sequence[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.pace", description=__doc__)
    parser.add_argument(
        "--modes", nargs="+", choices=ranchtable.modes(), default=ranchtable.modes()
    )
    parser.add_argument("--players", type=int, nargs="+", help="by default, each number there is")
    parser.add_argument("--people", type=int, default=1, help="how many of them share the device")
    parser.add_argument("--level", choices=LEVELS, help="by default, the one of Play now")
    parser.add_argument("--games", type=int, default=1, help="for each row")
    args = parser.parse_args()

    with (
        TemporaryDirectory() as folder,
        serving(Path(folder, "games.db"), Dice()) as site,
        chromium() as launch,
    ):
        if launch is None:
            sys.exit("There is no Chromium. `make programs` fetches it.")

        def play(mode: str, players: int, level: str, seed: int) -> Tally:
            device = {**PHONE, "device_scale_factor": 0.25}
            visitor = Visitor(launch(whole=False), device, speed="normal", goes_on=True)
            visitor.context.add_init_script(f"({TAKE_OFF_THE_ART})()")
            visitor.page.emulate_media(reduced_motion="reduce")  # Beats keep their lengths.
            with visitor.context:
                return Sitting(site, visitor, mode, players, args.people, level, seed).play()

        row(COLUMNS)
        print("|---" * len(COLUMNS) + "|")
        for mode in args.modes:
            kind = find_mode(mode)
            level = args.level if args.level and kind.rewards_skill else default_bot(kind)
            for players in kind.player_counts:
                if players >= args.people and players in (args.players or [players]):
                    tallies = [play(mode, players, level, seed) for seed in range(args.games)]
                    bots = level if players > args.people else "none"
                    row([f"`{mode}`", str(players), bots, *figures(mode, tallies)])


if __name__ == "__main__":
    main()
