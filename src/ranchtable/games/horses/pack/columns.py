"""The columns of `horses.csv`, and how a stored card maps to them."""

from collections.abc import Collection
from typing import Final

from ranchtable.games.horses.pack import spellings
from ranchtable.games.horses.pack.vocabulary import DISCIPLINES
from ranchtable.games.horses.view.shapes import HorseCard
from ranchtable.games.packs import values
from ranchtable.games.packs.findings import Place
from ranchtable.games.packs.sheet import Cell
from ranchtable.games.packs.words import Words

COLUMNS: Final = Words[str](
    {
        "id": "ID, Kennung",
        "name": "Name, Pferdename, horse name",
        "name_en": "Name englisch, name English, English name, englischer Name",
        "name_de": "Name deutsch, name German, German name, deutscher Name",
        "breed": "Rasse",
        "breed_en": "Rasse englisch, Rasse en, breed English",
        "breed_de": "Rasse deutsch, Rasse de, breed German",
        "kind": "Art, Typ, type",
        "price": "Preis, Kaufpreis, Kosten, cost",
        "sale_value": "Verkaufswert, Verkaufspreis, Verkauf, sale, sale price",
        "terrain": "Gelände",
        "jumping": "Springen, Springreiten",
        "dressage": "Dressur",
        "western": "Western, Westernreiten",
        "racing": "Rennen, Galopp",
        "driving": "Fahren, Kutsche",
        "trophies": "Trophäen, Trophäe, Pokale, trophy",
        "symbol": "Symbol, Freundschaftssymbol, Freundschaft, friendship, friendship symbol",
        "coat": "Fell, Fellfarbe",
        "markings": "Abzeichen",
        "mane": "Mähne",
        "build": "Statur, Körperbau",
    }
)
# Even those whose cells may be empty: a misspelled heading must not pass as an extra column.
_REQUIRED: Final = ("name", "kind", "price", "terrain", *DISCIPLINES, "trophies", "symbol")
_CARD_KEYS: Final = Words[str]({key: key for key in HorseCard.__annotations__})
_LANGUAGES: Final = Words[str]({"en": "en", "de": "de"})


def missing_columns(present: Collection[str]) -> list[str]:
    stems = {column.removesuffix("_en").removesuffix("_de") for column in present}
    return [column for column in _REQUIRED if column not in stems]


def stored_row(card: object, place: Place) -> dict[str, Cell]:
    """A card from a record as the cells of a row, so that it passes the same checks."""
    row = {column: Cell(None, place.key(column)) for column in _REQUIRED}
    for key, value in values.table(card, place, _CARD_KEYS).items():
        at = place.key(key)
        if key == "dice":
            dice = values.table(value, at, spellings.DISCIPLINES)
            row |= {name: Cell(count, at.key(name)) for name, count in dice.items()}
        elif key in ("name", "breed"):
            texts = values.table(value, at, _LANGUAGES)
            row |= {f"{key}_{tag}": Cell(text, at.key(tag)) for tag, text in texts.items()}
        else:
            row[key] = Cell(value, at)
    return row


def to_row(card: HorseCard, language: str) -> dict[str, object]:
    return {
        "id": card["id"],
        **{f"name_{tag}": text for tag, text in card["name"].items()},
        **{f"breed_{tag}": text for tag, text in card["breed"].items()},
        "kind": spellings.KINDS.spell(card["kind"], language),
        "price": card["price"],
        "sale_value": card["sale_value"],
        "terrain": spellings.TERRAINS.spell(card["terrain"], language),
        **{str(discipline): dice for discipline, dice in card["dice"].items()},
        "trophies": card["trophies"],
        "symbol": spellings.SYMBOLS.spell(card["symbol"], language),
        "coat": spellings.COATS.spell(card["coat"], language),
        "markings": spellings.MARKINGS.spell(card["markings"], language),
        "mane": spellings.MANES.spell(card["mane"], language),
        "build": spellings.BUILDS.spell(card["build"], language),
    }
