"""What a simulation may replace."""

import os
from pathlib import Path

import pytest

import ranchtable as library
from tests.games.horses.sheets import SHEET
from tests.support.command import ranchtable, refusal
from tests.support.simulating import simulated

RUN = ("simulate", "trail-junior", "--games", 2, "--seed", 1, "--jobs", 1)
FIRST = "trail-junior-seed1-000000.json"
BOTS = ["random", "random"]


@pytest.fixture
def cards():
    Path("p").mkdir()
    (path := Path("p/horses.csv")).write_text(SHEET, encoding="utf-8")
    Path("soft").symlink_to(path)
    os.link(path, "hard")
    yield
    assert path.read_text(encoding="utf-8") == SHEET


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["p/horses.csv", "p/../p/horses.csv", "soft", "hard"])
@pytest.mark.parametrize("output", ["--csv", "--report"])
@pytest.mark.parametrize("pack", ["--pack p", "--pack p/horses.csv", "--compare-pack p"])
def test_not_even_force_replaces_the_cards(cards, pack, output, name):
    assert "this run reads" in refusal(*RUN, *pack.split(), output, name, "--force")


def test_not_even_force_replaces_a_bot():
    flags = ("--bots", "mine:Lazy,random", "--csv", "mine.py", "--force")
    assert "this run reads" in refusal(*RUN, *flags)


@pytest.mark.parametrize("output", ["--csv", "--report"])
def test_a_file_of_somebody_elses_is_replaced_only_by_force(output):
    Path("ours").write_text("<!doctype html>\ngame,winner\n")
    before = files()
    assert "ours exists already" in refusal(*RUN, output, "ours", "--save", "games")
    assert (files(), Path("games").exists()) == (before, False)
    assert ranchtable(*RUN, output, "ours", "--force").status == 0
    assert "winner\n" not in Path("ours").read_text(encoding="utf-8")


def test_a_run_replaces_an_earlier_ones_sheet_and_report_until_somebody_adds_to_them():
    outputs = ("--csv", "games.csv", "--report", "report.html")
    assert ranchtable("simulate", "abilene", "--games", 1, "--jobs", 1, *outputs).status == 0
    assert ranchtable(*RUN, *outputs).status == 0
    assert "<title>trail-junior" in Path("report.html").read_text(encoding="utf-8")
    sheet = Path("games.csv").read_bytes()
    assert len(sheet.splitlines()) == 3
    for edited in (sheet.replace(b"\r\n", b",notes\r\n"), sheet + b"mean,,12\r\n"):
        Path("games.csv").write_bytes(edited)
        assert "games.csv exists already" in refusal(*RUN, *outputs)
    assert "report.html exists already" in refusal(*RUN, "--csv", "report.html")


def test_saved_games_are_replaced_only_by_force():
    assert ranchtable(*RUN, "--save", "games").status == 0
    before, again = files(), (*RUN, "--save", "games", "--option", "finish_prize=0")
    assert f"{FIRST} exists already" in refusal(*again)
    assert f"{FIRST} exists already" in refusal(*RUN, "--report", f"games/{FIRST}")
    assert files() == before
    assert ranchtable(*again, "--seed", 2).status == 0
    assert ranchtable(*again, "--force").status == 0
    assert library.Record.load(f"games/{FIRST}").game.options["finish_prize"] == 0


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--csv a --report also-a", "a path of their own"),
        ("--csv new --report to-new", "a path of their own"),
        ("--csv new --report NEW", "a path of their own"),
        (f"--save games --csv games/{FIRST}", "--save writes a game of that name"),
    ],
)
def test_two_outputs_cannot_share_a_file(flags, cause):
    Path("a").touch()
    os.link("a", "also-a")
    Path("to-new").symlink_to("new")
    assert cause in refusal(*RUN, *flags.split(), "--force")


def test_a_crash_does_not_replace_the_record_of_another():
    Path("ranchtable-crashes").mkdir()
    (earlier := Path(f"ranchtable-crashes/crashed-{FIRST}")).write_text("another crash")
    Path("falling.py").write_text("class Bot:\n    def __init__(self, seed): ...\n    choose = abs")
    game = library.load("trail-junior")
    runs = [simulated(game, ["falling:Bot"] * 2, 1).data["crashes"] for _ in range(2)]
    assert [crash["record"] for (crash,) in runs] == [str(earlier).replace(".json", "-2.json")] * 2
    assert earlier.read_text() == "another crash"


def test_a_program_replaces_what_it_names_but_never_the_cards(cards):
    game = library.load("trail-junior", pack="p")
    with pytest.raises(ValueError, match="this run reads"):
        simulated(game, BOTS, 1, csv="hard")
    Path("games.csv").write_text("old")
    for _ in range(2):
        results = simulated(game, BOTS, 1, csv="games.csv", save="games")
    assert Path("games.csv").read_text().startswith("game,variant")
    with pytest.raises(ValueError, match="this run reads"):
        results.save_report("p/horses.csv")
