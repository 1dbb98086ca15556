import pytest

from tests.games.horses.sheets import SHEET, checked, zipped

HEADER = SHEET.splitlines()[0]


def sheet_of(names):
    names = [*names, *(f"Pony {number}" for number in range(12))]
    return "\r\n".join([HEADER, *(f"{name},horse,4,red,0,1,0,0,2,1,sun" for name in names), ""])


def notes_on_encodings(report, language="en"):
    return [note.render(language) for note in report.notes if note.key == "file-encoding"]


@pytest.mark.parametrize(
    ("names", "codec", "shown"),
    [
        ("Trovão Coração Alazão", "cp1252", "Windows-1252"),
        ("Šárka", "cp1252", "Windows-1250"),  # The two agree on these letters.
        ("Möhre Süße", "cp1252", "Windows-1252"),
        ("Éclair Câline Crème", "cp1252", "Windows-1252"),
        ("Błyskawica Źrebak Śnieżka Płomień", "cp1250", "Windows-1250"),
        ("Звезда Молния Буран", "cp1251", "Windows-1251"),
        ("Şimşek Yıldız", "cp1254", "Windows-1254"),  # noqa: RUF001
        ("Möhre Flöckchen", "cp850", "MS-DOS 850"),
        ("Möhre Käthe Süße", "mac_roman", "Mac Roman"),
        ("Möhre 马", "utf-16", "UTF-16"),
    ],
)
def test_names_are_read_right_and_the_check_names_the_encoding(names, codec, shown):
    report = checked(sheet_of(names.split()).encode(codec))
    read = [card["name"]["en"] for card in report.accepted()["horses"]]
    assert " ".join(read[:-12]) == names
    assert notes_on_encodings(report) == [
        f"horses.csv is read as {shown}. If a name looks wrong, save the file as UTF-8."
    ]
    assert f"wird als {shown} gelesen" in notes_on_encodings(report, "de")[0]


@pytest.mark.parametrize("data", [sheet_of([]).encode(), SHEET.encode(), SHEET.encode("utf-8-sig")])
def test_utf_8_needs_no_note(data):
    assert notes_on_encodings(checked(data)) == []


def test_a_toml_file_is_read_the_same_way():
    cards = "".join(
        f'[[cards]]\nname = "{name}"\neffect = "points 2"\n'
        for name in ("Złota podkowa", "Szczęśliwy źrebak")
    )
    report = checked(zipped({"ranch-bonus.toml": cards.encode("cp1250")}), "pack.zip")
    assert report.accepted()["ranch_bonus"]["cards"][0]["name"]["en"] == "Złota podkowa"
    assert "ranch-bonus.toml is read as Windows-1250" in notes_on_encodings(report)[0]
