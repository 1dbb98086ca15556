"""Files of plain numbers, for house rules. A number that is left out is the built-in one."""

from typing import Final, NamedTuple, TypeAlias

from ranchtable.games.horses.packs import values
from ranchtable.games.horses.packs.findings import Place
from ranchtable.games.horses.packs.part import Part
from ranchtable.games.horses.packs.words import Words

Numbers: TypeAlias = dict[str, int]


class Number(NamedTuple):
    german: str
    least: int
    most: int


class HouseRules(Part[Numbers]):
    def __init__(self, file: str, **numbers: Number) -> None:
        super().__init__(file)
        self.numbers = numbers
        self._keys = Words({name: number.german for name, number in numbers.items()})

    def check(self, data: object, place: Place, built_in: Numbers | None) -> Numbers:
        given = {**(built_in or {}), **values.table(data, place, self._keys)}
        return {
            name: values.whole(given.get(name), place.key(name), number.least, number.most)
            for name, number in self.numbers.items()
        }


TRAIL_RULES: Final = HouseRules(
    "trail-rules.toml",
    display_size=Number("Auslage", 1, 8),
    starting_carrots=Number("Startmöhren", 0, 30),
    show_carrots=Number("Turniermöhren", 0, 30),
    foal_price=Number("Fohlenpreis", 0, 30),
    surcharge=Number("Aufpreis", 0, 30),
    raffle_dice=Number("Tombolawürfel", 1, 6),
    raffle_stake=Number("Tombolaeinsatz", 0, 30),
    obstacle_reward=Number("Hindernisbelohnung", 0, 30),
    obstacle_toll=Number("Hinderniskosten", 0, 30),
    horse_points=Number("Pferdepunkte", 1, 10),
    beginner_trophy_points=Number("Trophäenpunkte_Einsteiger", 0, 10),
    cowboy_trophy_points=Number("Trophäenpunkte_Cowboy", 0, 10),
    friend_points=Number("Freundschaftspunkte", 0, 10),
)
