"""The English and German words that a pack may use, however they are spelled."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Final, Generic, TypeVar

from ranchtable.games.horses.pack import vocabulary
from ranchtable.text.message import Translated

W = TypeVar("W", bound=str)

_UMLAUTS: Final = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def slug(text: str) -> str:
    """`Grüner Blitz!` becomes `gruener-blitz`."""
    lower = unicodedata.normalize("NFKC", text).casefold().translate(_UMLAUTS)
    bare = "".join(c for c in unicodedata.normalize("NFD", lower) if not unicodedata.combining(c))
    return "-".join(re.findall("[a-z0-9]+", bare))


def _plain(text: str) -> str:
    return slug(text[:100]).replace("-", "")


class Words(Generic[W]):
    """Each word with its other spellings, of which the first is the German one."""

    def __init__(self, spellings: Mapping[W, str]) -> None:
        others = {word: text.split(", ") for word, text in spellings.items()}
        self.all = tuple(spellings)
        self._german = {word: texts[0] for word, texts in others.items()}
        self._words = {_plain(text): word for word, texts in others.items() for text in texts}
        self._words |= {_plain(word): word for word in spellings}

    def find(self, text: object) -> W | None:
        """Letter case, spaces, punctuation and `ue` for `ü` make no difference."""
        return self._words.get(_plain(text)) if isinstance(text, str) else None

    def spell(self, word: W, language: str) -> str:
        return self._german[word] if language == "de" else word

    def translated(self, *words: W) -> Translated:
        """These words as a list, or without any, all of them."""
        chosen = words or self.all
        return {"en": ", ".join(chosen), "de": ", ".join(self._german[word] for word in chosen)}


TERRAINS: Final = Words[vocabulary.Terrain](
    {"red": "rot", "green": "grün", "brown": "braun", "beige": "beige", "silver": "silber, silbern"}
)
DISCIPLINES: Final = Words[vocabulary.Discipline](
    {
        "jumping": "Springen, Springreiten, show jumping",
        "dressage": "Dressur",
        "western": "Western, Westernreiten",
        "racing": "Rennen, Galopp",
        "driving": "Fahren, Kutsche",
    }
)
SYMBOLS: Final = Words[vocabulary.Symbol](
    {
        "heart": "Herz",
        "clover": "Kleeblatt, Klee",
        "sun": "Sonne",
        "flower": "Blume",
        "feather": "Feder",
        "apple": "Apfel",
    }
)
KINDS: Final = Words[vocabulary.Kind](
    {"horse": "Pferd, normal, ordinary", "expert": "Experte, Expertenpferd", "foal": "Fohlen"}
)
COATS: Final = Words[vocabulary.Coat](
    {
        "bay": "Brauner, braun, brown",
        "chestnut": "Fuchs, sorrel",
        "black": "Rappe, schwarz",
        "grey": "Grauschimmel, grau, gray",
        "white": "Schimmel, weiß",
        "palomino": "Palomino, Isabell",
        "dun": "Falbe",
        "buckskin": "Buckskin, erdfarben",
        "roan": "Stichelhaar, stichelhaarig",
        "pinto": "Schecke",
        "appaloosa": "Tigerschecke",
    }
)
MARKINGS: Final = Words[vocabulary.Markings](
    {
        "none": "keine, ohne",
        "star": "Stern",
        "blaze": "Blesse",
        "socks": "Socken",
        "blaze-socks": "Blesse-Socken, Blesse und Socken, blaze and socks",
    }
)
MANES: Final = Words[vocabulary.Mane](
    {"short": "kurz", "long": "lang", "braided": "geflochten", "wild": "wild"}
)
BUILDS: Final = Words[vocabulary.Build](
    {"pony": "Pony", "light": "leicht", "stock": "kräftig", "draft": "schwer, Kaltblut, draught"}
)
FIELD_KINDS: Final = Words[vocabulary.FieldKind](
    {
        "start": "Start",
        "show": "Turnier, Turnierfeld",
        "swap": "Tausch, Tauschfeld",
        "market": "Markt, Marktfeld",
        "buy": "Kauf, Kauffeld",
        "raffle": "Tombola",
        "foal": "Fohlen, Fohlenfeld",
        "carrot": "Möhre, Möhren, Karotte, Karotten, carrots",
        "place": "Ort, Ortsfeld",
        "finish": "Ziel",
    }
)
EFFECTS: Final = Words[vocabulary.RanchEffect](
    {
        "extra_action": "Zusatzaktion, extra actions",
        "free_horse": "Gratispferd",
        "free_foal": "Gratisfohlen",
        "points": "Punkte, Punkt, point",
        "goods": "Waren, Ware",
        "buy_discount": "Kaufrabatt",
        "unlock_discount": "Freischaltrabatt",
        "extra_die": "Zusatzwürfel, extra dice",
        "scout": "Kundschafter",
        "breeder": "Züchter",
    }
)
REQUIREMENTS: Final = Words[vocabulary.RanchRequirement](
    {
        "horses": "Pferde, Pferd, horse",
        "same_terrain": "gleiches_Gelände",
        "terrains": "Geländearten",
        "friends": "Freunde",
        "foals": "Fohlen, foal",
        "trophies": "Trophäen, Trophäe, trophy",
        "disciplines": "Disziplinen",
        "grazing": "Weidepferde",
        "areas": "Gebiete, Gebiet, area",
        "show_wins": "Turniersiege, Turniersieg, show win",
        "carrots": "Möhren, Karotten",
        "boots": "Stiefel",
    }
)
JOBS: Final = Words[vocabulary.RanchJob](
    {
        "dealer": "Händler",
        "builder": "Baumeister",
        "farmhand": "Stallhilfe",
        "trainer": "Trainer",
        "scout": "Kundschafter",
        "breeder": "Züchter",
    }
)
