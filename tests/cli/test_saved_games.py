"""`play --save` and `--resume`."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import ranchtable as package
from tests.games.horses.sheets import SHEET
from tests.support.command import ranchtable, refusal

GAME = Path("game.json")
NEW = ("play", "abilene", "--seed", 1, "--save", GAME)
SICK, DRIVE = ["A66", "A26", "A36"], ["A63", "A52", "2"]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(path=GAME):
    return json.loads(Path(path).read_bytes())


def test_a_saved_game_is_replaced_only_by_force():
    ranchtable(*NEW, typed=[*SICK, *DRIVE])
    before = GAME.read_bytes()
    Path("link.json").symlink_to(GAME)
    assert "by --resume, or replace it with --force" in refusal(*NEW)
    assert "exists already" in refusal(*NEW[:-1], "link.json")
    assert "Unknown bot" in refusal(*NEW, "--force", "--seats", "human,clever")
    assert GAME.read_bytes() == before
    assert ranchtable(*NEW, "--force").status == 0
    assert not any(line.startswith("0:") for line in saved()["actions"])


def test_somebody_elses_file_is_kept_and_an_empty_one_is_used():
    GAME.write_text("Dear Anna")
    assert "exists already" in refusal(*NEW)
    assert GAME.read_text() == "Dear Anna"
    GAME.write_text("")
    assert ranchtable(*NEW).status == 0


@pytest.mark.parametrize("name", ["horses.csv", "soft", "hard", "saving_bot.py"])
def test_not_even_force_replaces_the_cards_or_a_bot(name, monkeypatch):
    monkeypatch.syspath_prepend(".")
    monkeypatch.delitem(sys.modules, "saving_bot", raising=False)
    Path("saving_bot.py").write_text("from ranchtable.bots.catalogue import RandomBot as Bot")
    Path("horses.csv").write_text(SHEET, encoding="utf-8")
    Path("soft").symlink_to("horses.csv")
    os.link("horses.csv", "hard")
    before = Path(name).read_bytes()
    words = f"play trail-junior --pack . --seats human,saving_bot:Bot --save {name} --force"
    assert "this run reads" in refusal(*words.split())
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGTERM, signal.SIGKILL])
def test_closing_the_terminal_loses_nothing(ending):
    words = [sys.executable, "-u", "-m", "ranchtable", *map(str, NEW), "--lang", "en"]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write("".join(f"{line}\n" for line in (*SICK, *DRIVE)).encode())
        process.stdin.flush()
        next(line for line in process.stdout if b"Red drives a herd 2 steps" in line)
        process.send_signal(ending)
        process.wait()
    assert saved()["actions"][-1] == "0: drive A63 A52 2"


def test_a_game_goes_on_with_its_seats_options_and_notes():
    ranchtable(*NEW, "--seats", "human,random", "--option", "herds_to_end=2", typed=SICK)
    first = saved() | {"note": "schön \ud83d"}
    first["seats"][0]["name"] = "Anna"
    GAME.write_text(json.dumps(first))

    status, out, _ = ranchtable("play", "--resume", GAME, typed=["u", *DRIVE])
    assert (status, "There is nothing that you can take back." in out) == (0, True)
    assert saved() == first | {"actions": [*first["actions"], "0: drive A63 A52 2"]}
    assert saved()["seats"] == [{"name": "Anna"}, {"bot": "random"}]


@pytest.mark.parametrize("mode", ["trail-cowboy", "ranch-wrangler"])
def test_a_game_is_played_out_without_its_packs_folder_and_into_another_file(mode):
    Path("horses.csv").write_text(SHEET, encoding="utf-8")
    ranchtable("play", mode, "--pack", "horses.csv", "--save", GAME, "--seed", 1)
    Path("horses.csv").unlink()
    before = GAME.read_bytes()
    words = ("play", "--resume", GAME, "--seats", "random,random", "--save", "end.json")
    assert "Möhrchen" in ranchtable(*words, "--seed", 1).out
    assert package.Record.load("end.json").replay().is_over()
    assert saved("end.json")["actions"][: len(saved()["actions"])] == saved()["actions"]
    assert GAME.read_bytes() == before
    assert "exists already" in refusal(*words)


@pytest.mark.parametrize(
    ("change", "flags", "cause"),
    [
        ({}, "trail-junior", "is a game of abilene"),
        ({}, "--option memory=on", "keeps its options"),
        ({}, "--seats human,human", "has 3 seats, and --seats names 2"),
        ({"seats": None}, "", "does not say who plays. Add --seats"),
        ({"seats": [{}, {}, {"bot": "somebodys:Bot"}]}, "", "Name it again with --seats"),
        ({"actions": ["0: pass"]}, "", "game.json: action 1"),
        ({"rules": 99}, "", "Please update Ranchtable"),
    ],
)
def test_a_game_that_cannot_go_on_is_refused_and_kept(change, flags, cause):
    ranchtable(*NEW)
    GAME.write_text(before := json.dumps(saved() | change))
    assert cause in refusal("play", "--resume", GAME, *flags.split())
    assert GAME.read_text() == before


def test_play_needs_a_mode_or_a_game():
    assert "Give --resume FILE, or one of the modes: abilene" in refusal("play")


def test_a_game_does_not_write_over_what_another_terminal_has_played(monkeypatch):
    answers = iter(SICK)

    def answer(*_):
        GAME.write_text("the other terminal's game")
        return next(answers)

    monkeypatch.setattr("builtins.input", answer)
    status, _, err = ranchtable(*NEW)
    assert (status, GAME.read_text()) == (2, "the other terminal's game")
    assert "another terminal" in err


def test_a_pipe_gets_one_record():
    words = "play trail-junior --seats random,random --save /dev/stderr"
    done = subprocess.run([sys.executable, "-m", "ranchtable", *words.split()], capture_output=True)
    assert package.Record.from_json(done.stderr).replay().is_over()


def test_a_record_in_an_old_code_page_keeps_its_names_and_says_how_it_was_read():
    ranchtable(*NEW)
    text = json.dumps(saved() | {"note": "Błyskawica i Śnieżka"}, ensure_ascii=False)
    GAME.write_bytes(text.encode("cp1250"))
    assert "game.json is read as Windows-1250" in ranchtable("replay", GAME).err
    assert (
        "als Windows-1250" in ranchtable("play", "--resume", GAME, "--lang", "de", typed=SICK).err
    )
    assert (saved()["note"], ranchtable("replay", GAME).err) == ("Błyskawica i Śnieżka", "")
