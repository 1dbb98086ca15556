"""`ranch-shows.toml`: the shows on the board, and Boss's show cards (R3)."""

from collections.abc import Mapping
from typing import Any, Final, NotRequired

from typing_extensions import TypedDict

from ranchtable.games.horses.pack import spellings
from ranchtable.games.horses.pack.vocabulary import Discipline
from ranchtable.games.packs import values
from ranchtable.games.packs.findings import Place
from ranchtable.games.packs.named import Named, named_entries
from ranchtable.games.packs.part import Part
from ranchtable.games.packs.words import Words
from ranchtable.games.ranch.pack.house_rules import MOST_MARKERS, RANCH_RULES
from ranchtable.text.message import Translated

SHOWS_PER_ROUND: Final = 2
MOST_SHOWS: Final = 60

_LISTS: Final = Words[str]({"board": "Spielplan", "cards": "Karten"})
_KEYS: Final = {
    "discipline": "Disziplin",
    "carrots": "Möhren, Karotten",
    "boots": "Stiefel",
    "horses": "Pferde, Pferd, horse",
    "markers": "Marker",
}
_MOST: Final = {"carrots": 30, "boots": 30, "horses": 3, "markers": MOST_MARKERS}


class ShowData(TypedDict):
    id: str
    name: Translated
    discipline: Discipline
    carrots: int
    boots: int
    horses: int
    markers: int
    final: NotRequired[bool]  # A card that is kept for the last round (R20).


class ShowsData(TypedDict):
    """The board's shows are in the order in which they are held."""

    board: list[ShowData]
    cards: list[ShowData]


class _Shows(Part[ShowsData]):
    def check(self, data: object, place: Place, built_in: ShowsData | None) -> ShowsData:
        given: dict[str, object] = {**(built_in or {}), **values.table(data, place, _LISTS)}

        def shows(key: str, **more: str) -> list[ShowData]:
            entries = named_entries(given.get(key), place.key(key), _KEYS | more, 0, MOST_SHOWS)
            return [_show(entry, is_for_boss=key == "cards") for entry in entries]

        return {"board": shows("board"), "cards": shows("cards", final="Finale")}

    def check_with(self, pack: Mapping[str, Any], place: Place) -> None:
        rounds = pack[RANCH_RULES.key]["rounds"]
        least = SHOWS_PER_ROUND * rounds
        for key, shows in pack[self.key].items():
            if (count := len(shows)) < least:
                place.key(key).problem(
                    "pack-too-few-shows", count=count, least=least, rounds=rounds
                )


SHOWS: Final = _Shows("ranch-shows.toml")


def _show(entry: Named, is_for_boss: bool) -> ShowData:
    given, place = entry.given, entry.place
    discipline = values.word(
        given.get("discipline"), place.key("discipline"), spellings.DISCIPLINES
    )
    prize = {k: values.whole(given.get(k, 0), place.key(k), 0, most) for k, most in _MOST.items()}
    if not any(prize.values()):
        place.problem("pack-no-prize")
    if prize["markers"] and not is_for_boss:
        place.key("markers").problem("pack-markers-on-board")
    show: ShowData = {
        "id": entry.id,
        "name": entry.name,
        "discipline": discipline,
        "carrots": prize["carrots"],
        "boots": prize["boots"],
        "horses": prize["horses"],
        "markers": prize["markers"],
    }
    if values.switch(given.get("final"), place.key("final")):
        show["final"] = True
    return show
