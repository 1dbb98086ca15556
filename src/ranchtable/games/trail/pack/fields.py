"""`trail.toml`: the fields from start to finish (T2)."""

from typing import Final

from typing_extensions import TypedDict

from ranchtable.games.horses.pack import spellings
from ranchtable.games.packs import values
from ranchtable.games.packs.findings import Place
from ranchtable.games.packs.part import Part
from ranchtable.games.packs.words import Words
from ranchtable.games.trail.pack.spellings import FIELD_KINDS

# Between start and finish.
FEWEST_FIELDS: Final = 6
MOST_FIELDS: Final = 120
MOST_CARROTS: Final = 9

_KEYS: Final = Words[str]({"fields": "Felder"})


class TrailData(TypedDict):
    """Each field is its kind, and for some a second word: `swap`, `show racing`, `carrot 2`."""

    fields: list[str]


class _Trail(Part[TrailData]):
    def check(self, data: object, place: Place, built_in: TrailData | None) -> TrailData | None:
        given = values.table(data, place, _KEYS).get("fields")
        place = place.key("fields")
        entries = values.entries(given, place, MOST_FIELDS + 2)
        if entries is None:
            return None
        fields = [_field(*entry) for entry in entries]
        for end, position in (("start", 0), ("finish", len(fields) - 1)):
            if end not in fields:
                place.problem(f"pack-no-{end}")
            for number, field in enumerate(fields):
                if field == end and number != position:
                    place.entry(number + 1).problem(f"pack-misplaced-{end}")
        between = sum(field not in ("start", "finish") for field in fields)
        if between < FEWEST_FIELDS:
            place.problem("pack-too-few-fields", count=between, least=FEWEST_FIELDS)
        return {"fields": fields}


TRAIL: Final = _Trail("trail.toml", "reitweg.toml")


def _field(value: object, place: Place) -> str:
    label, _, detail = values.tidy(str(value).replace(":", " ")).partition(" ")
    kind = FIELD_KINDS.find(label) if isinstance(value, str) else None
    if kind is None:
        choices = FIELD_KINDS.translated()
        place.problem("pack-expected-word", choices=choices, **values.found(value))
        return ""
    if kind == "show":
        return f"show {values.word(detail, place, spellings.DISCIPLINES)}"
    if kind == "place":
        return f"place {values.word(detail, place, spellings.TERRAINS)}"
    if kind == "carrot":
        return f"carrot {values.whole(detail, place, 1, MOST_CARROTS)}"
    if detail:
        name = FIELD_KINDS.translated(kind)
        place.problem("pack-expected-bare-field", name=name, **values.found(value))
    return kind
