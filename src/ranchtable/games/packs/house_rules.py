"""Files of plain numbers, for house rules. A number that is left out is the built-in one."""

from typing import NamedTuple, TypeAlias

from ranchtable.games.packs import values
from ranchtable.games.packs.findings import Place
from ranchtable.games.packs.part import Part
from ranchtable.games.packs.words import Words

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
