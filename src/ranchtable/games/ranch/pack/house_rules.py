"""`ranch-rules.toml`: the plain numbers of Fantasy Ranch."""

from collections.abc import Mapping
from typing import Any, Final

from ranchtable.games.horses.pack.horses import HORSES
from ranchtable.games.packs.findings import Place
from ranchtable.games.packs.house_rules import HouseRules, Number, Numbers

MOST_PLAYERS: Final = 4
MOST_ROUNDS: Final = 10
MOST_GOODS: Final = 12  # That a player takes at once in any mix.
MOST_MARKERS: Final = 6


class _RanchRules(HouseRules):
    def check(self, data: object, place: Place, built_in: Numbers | None) -> Numbers:
        earlier = len(place.findings.problems)
        numbers = super().check(data, place, built_in)
        # A number that was refused has a stand-in, which must not be compared with the others.
        refused = {problem.args.get("path") for problem in place.findings.problems[earlier:]}

        def are_sound(*names: str) -> bool:
            return all(place.key(name).args["path"] not in refused for name in names)

        horses, stable = numbers["starting_horses"], numbers["stable_size"]
        if are_sound("starting_horses", "stable_size") and horses > stable + 1:
            place.key("starting_horses").problem("pack-stable-too-small", most=stable + 1)
        if are_sound("starting_horses", "boss_horses") and horses > numbers["boss_horses"]:
            place.key("boss_horses").problem("pack-draft-too-small", least=horses)
        return numbers

    def check_with(self, pack: Mapping[str, Any], place: Place) -> None:
        numbers, cards = pack[self.key], len(pack[HORSES.key])
        wanted = numbers["display_size"] + MOST_PLAYERS * numbers["boss_horses"]
        if cards < wanted:
            place.note("pack-short-deal", count=cards, least=wanted)


RANCH_RULES: Final = _RanchRules(
    "ranch-rules.toml",
    rounds=Number("Runden", 1, MOST_ROUNDS),
    display_size=Number("Auslage", 1, 8),
    starting_horses=Number("Startpferde", 1, 7),
    starting_carrots=Number("Startmöhren", 0, 30),
    starting_boots=Number("Startstiefel", 0, 30),
    stable_size=Number("Stallplätze", 1, 6),
    work_goods=Number("Arbeitswaren", 1, MOST_GOODS),
    exchange_rate=Number("Tauschkurs", 2, 6),  # At 1, a turn could go on for ever (G6).
    horse_points=Number("Pferdepunkte", 0, 10),
    trophy_points=Number("Trophäenpunkte", 0, 10),
    area_points=Number("Gebietspunkte", 0, 10),
    full_ranch_points=Number("Ranchpunkte", 0, 10),
    boss_horses=Number("Bosspferde", 1, 8),
    most_areas=Number("Höchstgebiete", 1, 20),
    boarding_markers=Number("Einstellmarker", 0, MOST_MARKERS),
    boarding_fee=Number("Einstellgebühr", 0, 30),
    upgrade_markers=Number("Upgrademarker", 0, MOST_MARKERS),
    marker_discount=Number("Markerrabatt", 1, 30),
    borrowing_fee=Number("Leihgebühr", 1, 30),
    bonus_display_size=Number("Bonusauslage", 1, 6),
)
