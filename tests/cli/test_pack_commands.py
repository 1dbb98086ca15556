import json
import sys

import pytest

import ranchtable
from ranchtable.cli import main
from tests.games.horses.sheets import SHEET, cards, zipped


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Runs the command in an empty folder, and gives its exit status, output and errors."""

    def run(*words):
        monkeypatch.setattr(sys, "argv", ["ranchtable", *words])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C")
    return run


@pytest.mark.parametrize(
    ("language", "start"), [("en", "id,name_en,name_de,"), ("de", "ID;Name englisch;Name deutsch;")]
)
def test_an_export_suits_that_languages_excel_and_reads_back(run, tmp_path, language, start):
    assert run("pack", "export", "new/pack", "--lang", language)[0] == 0
    assert (tmp_path / "new/pack/horses.csv").read_bytes().startswith(start.encode("utf-8-sig"))
    status, out, err = run("pack", "check", "new/pack", "--json")
    assert (status, err) == (0, "")
    assert json.loads(out)["horses"] == ranchtable.load("trail-junior").content()["horses"]


def test_an_export_keeps_a_users_files_and_adds_the_missing_ones(run, tmp_path):
    (tmp_path / "Pferde.csv").write_text("mine")
    status, out, _ = run("pack", "export", ".")
    assert (status, out.splitlines()[0]) == (0, "Kept Pferde.csv, which was there already.")
    assert (tmp_path / "Pferde.csv").read_text() == "mine"
    assert not (tmp_path / "horses.csv").exists()
    assert (tmp_path / "trail.toml").exists()


@pytest.mark.parametrize("name", ["=1+1", "+x", "-x", "@x", "'=x"])
def test_a_name_like_a_formula_is_written_as_text_and_reads_back(run, tmp_path, name):
    (tmp_path / "mine.csv").write_text(SHEET.replace("Bella", f"'{name}"), encoding="utf-8")
    run("pack", "export", "out", "--pack", "mine.csv")
    assert f",'{name},'{name}," in (tmp_path / "out/horses.csv").read_text(encoding="utf-8")
    assert json.loads(run("pack", "check", "out", "--json")[1])["horses"][1]["name"]["de"] == name


def test_the_check_says_what_falls_back_and_takes_a_zip_or_a_lone_csv(run, tmp_path):
    (tmp_path / "mine.csv").write_text(SHEET, encoding="utf-8")
    (tmp_path / "mine.zip").write_bytes(zipped({"mine/horses.csv": SHEET}))
    for name in ("mine.csv", "mine.zip"):
        status, out, _ = run("pack", "check", name)
        assert status == 0
        assert "trail.toml is not in the pack, so the built-in one is used." in out
        assert out.endswith("The pack is ready to play, with 14 cards.\n")
        assert json.loads(run("pack", "check", name, "--json")[1])["horses"] == cards(SHEET)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("pack check bad.csv --json", "The pack has a mistake:\n  bad.csv, row 3, column D"),
        ("pack check bad.csv --lang de", "bad.csv, Zeile 3, Spalte D"),
        ("pack check nowhere", "nowhere: No such file or directory."),
        ("pack export bad.csv", "it is a file, not a folder"),
        ("play trail-junior --pack bad.csv", "bad.csv, row 3, column D"),
        ("play abilene --pack bad.csv", "takes no pack"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(run, tmp_path, words, expected):
    (tmp_path / "bad.csv").write_text(SHEET.replace("red", "rde"), encoding="utf-8")
    status, out, err = run(*words.split())
    assert (status, out) == (2, "")
    assert expected in err


def test_names_stay_text_in_a_game_and_its_replay(run, tmp_path):
    names = ["<script>", "=1+1", "[bold]x[/red]", "{ $seat }"]
    sheet = SHEET
    for number, name in enumerate(names):
        sheet = sheet.replace(f"Pony {number}", name)
    (tmp_path / "horses.csv").write_text(sheet, encoding="utf-8")
    (tmp_path / "trail-rules.toml").write_text("display_size = 8")
    seats = "random,random,random,random"
    words = f"play trail-cowboy --pack . --seats {seats} --seed 1 --save game.json"
    for status, out, _ in (run(*words.split()), run("replay", "game.json")):
        assert status == 0
        assert all(f"{name} joins the display." in out for name in names)
