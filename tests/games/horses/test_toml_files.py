import pytest

from tests.games.horses.sheets import checked, problems

FIELDS = ["start", "show racing", "carrot 2", "place green", "swap", "foal", "buy", "finish"]
TRAIL = "fields = [\n" + "".join(f'  "{field}",\n' for field in FIELDS) + "]\n"

SAVED_AS = {
    "clean": TRAIL,
    "byte-order mark and CRLF": TRAIL.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": TRAIL.encode("utf-16"),
    "Windows-1252": TRAIL.replace("carrot", "Möhre").replace("green", "grün").encode("cp1252"),
    "letter case and spaces": TRAIL.upper().replace("SHOW ", " SHOW:  "),
    "curled quotes": TRAIL.replace('  "', "  „").replace('",', "“,"),
    "German": TRAIL.replace("fields", "Felder").replace("show racing", "Turnier Rennen"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_trail_reads_the_same_however_it_was_saved(way):
    assert checked(SAVED_AS[way], "trail.toml").accepted()["trail"] == {"fields": FIELDS}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"finish",', "", "trail.toml, fields: the trail has no end"),
        ('"start",', "", "trail.toml, fields: the trail has no beginning"),
        ('"swap"', '"finish"', "fields, entry 5: only the last field can be the finish"),
        ('"swap"', '"start"', "fields, entry 5: only the first field can be the start"),
        ('"swap",', "", "expected at least 6 fields between start and finish, but found 5"),
        ('"swap",', '"swap",' * 120, "expected at most 122 entries"),
        ("swap", "swop", "entry 5: expected one of start, show, swap,"),
        ("swap", "swap 2", "entry 5: expected just “swap”, but found “swap 2”"),
        ("show racing", "show", "entry 2: expected one of jumping,"),
        ("carrot 2", "carrot 0", "entry 3: expected a whole number from 1 to 9"),
        ('"swap",', '"swap"', "trail.toml, line 7, column 3: this is not valid TOML"),
        ("fields", "felds", "trail.toml, felds: this key is unknown"),
        ("fields", "a." * 20_000 + "a", "far too long"),
        ("fields", "\n" * 100_000 + "fields", "expected at most 100,000 characters"),
        ('"swap"', "0x" + "f" * 5000, "far too long"),
        (TRAIL, "fields = 3", "expected a list in square brackets"),
        (TRAIL, "fields = " + "[" * 5000, "this is not valid TOML"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_in_the_trail_is_named(old, new, expected):
    assert expected in problems(TRAIL.replace(old, new), "trail.toml")[0]
    assert all(problems(TRAIL.replace(old, new), "trail.toml", "de"))


@pytest.mark.parametrize(
    "line", ["foal_price = 3", "Foal-Price = 3.0", 'foal_price = "3,0"', "Fohlenpreis = 3"]
)
def test_a_house_rule_changes_one_number_and_the_rest_stay(line):
    ours = checked("", "trail-rules.toml").accepted()["trail_rules"]
    assert checked(line, "trail-rules.toml").accepted()["trail_rules"] == ours | {"foal_price": 3}


def test_all_mistakes_in_house_rules_are_named():
    text = "display_size = 0\nsurcharge = true\nfoal_prize = 1\nFohlenpreis = 1\nfoal_price = 1"
    unknown, twice, *wrong = problems(text, "trail-rules.toml")
    assert unknown.startswith("trail-rules.toml, foal_prize: this key is unknown.")
    assert twice.startswith("trail-rules.toml, foal_price: an earlier key means the same.")
    assert wrong == [
        "trail-rules.toml, display_size: expected a whole number from 1 to 8, but found “0”.",
        "trail-rules.toml, surcharge: expected a whole number from 0 to 30, but found “True”.",
    ]
