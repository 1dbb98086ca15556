import json
import sys

import pytest

import ranchtable as package
from tests.support.command import ranchtable, refusal


def actions_in(path):
    return json.loads(path.read_bytes())["actions"]


@pytest.mark.parametrize("mode", package.modes())
def test_bots_alone_narrate_the_story_that_replay_tells_again(mode, tmp_path):
    path = tmp_path / "game.json"
    command = ("play", mode, "--seats", "heuristic,random", "--seed", 3, "--save", path)
    story = ranchtable(*command).out
    assert package.Record.load(path).replay().is_over()
    assert story == ranchtable("replay", path).out == ranchtable(*command, "--force").out


@pytest.mark.slow
@pytest.mark.parametrize("mode", package.modes())
def test_people_can_play_to_the_end(mode, tmp_path):
    path = tmp_path / "game.json"
    # Whatever the question, one of these answers it, and the others are asked again.
    answers = ["1", "2", "3", "1", "4", "5", "500", "2000", "2", "1000", "1"] * 3000
    command = ("play", mode, "--seats", "human,human,heuristic", "--seed", 1, "--lang", "de")
    short = ("--option", "herds_to_end=6") if mode == "abilene" else ()
    assert ranchtable(*command, *short, "--save", path, typed=answers).status == 0
    assert package.Record.load(path).replay().is_over()


def test_a_move_is_a_piece_then_where_to_with_going_back_and_undo(tmp_path):
    path = tmp_path / "game.json"
    typed = ["a66", "A26", "1", "A66", "nowhere", "b", "A63", "A33", "u", "A63", "A52", "2", "q"]
    out = ranchtable("play", "abilene", "--seed", 1, "--save", path, typed=typed).out
    assert actions_in(path)[2:] == ["0: sick A26 A36 A66", "0: drive A63 A52 2"]
    assert "That is not one of the choices." in out
    assert "Red drives a herd 3 steps. (A63 → A33)" in out
    assert "The game is not over." in out


@pytest.mark.parametrize(
    ("flags", "name", "memory"),
    [
        ([], "Classic", "held"),
        (["--rule-set", "relaxed"], "Relaxed", False),
        (["--option", "memory=on"], "By heart", True),
        (["--option", "memory=false"], "House rules", False),
    ],
)
def test_a_game_starts_with_a_rule_set_and_names_it(flags, name, memory, tmp_path):
    path = tmp_path / "game.json"
    out = ranchtable("play", "abilene", *flags, "--save", path, typed=["q"]).out
    assert f"Rules at this table: {name}" in out
    assert package.Record.load(path).game.options["memory"] == memory


def test_a_forgetful_table_leaves_no_old_board_to_scroll_back_to(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    typed = ["1", "1", "1", "A63", "A33", "q"]
    shown, _, left = ranchtable("play", "abilene", typed=typed).out.rpartition("\x1b[3J")
    assert "(A)!" in shown
    assert "(A)!" not in left


def test_a_shared_terminal_shows_secrets_only_when_asked():
    typed = ["", "1", "1", "1", "", "1", "1", "1"]
    command = ("play", "abilene", "--seats", "human,human")
    out = ranchtable(*command, typed=typed).out
    assert "Only Blue may look now." in out
    assert "(A)!" not in out
    assert ranchtable(*command, typed=[*typed, "s"]).out.count("(A)!") == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["abilen"], "Did you mean 'abilene'"),
        (["abilene", "--seats", "human"], "for 2 or 3 players"),
        (["abilene", "--seats", "human,clever"], "Unknown bot 'clever'"),
        (["abilene", "--option", "memory"], "name=value"),
        (["abilene", "--option", "memory=perhaps"], "true or false"),
        (["abilene", "--option", "herds=3"], "Unknown option 'herds'"),
        (["abilene", "--option", "herds_to_end=-1"], "from 1 to 21"),
        (["abilene", "--rule-set", "clasic"], "Did you mean 'classic'"),
        (["ranch-boss", "--rule-set", "even"], "has no rule sets"),
        (["abilene", "--lang", "fr"], "Unknown language"),
        (["abilene", "--save", "missing/game.json"], "there is no folder"),
    ],
)
def test_bad_input_is_refused_before_the_game_begins(arguments, cause):
    assert cause in refusal("play", *arguments)


OWN_BOTS = """import json
class Bot:
    def __init__(self, seed):
        {made}
    def choose(self, perspective):
        {asked}
"""


@pytest.mark.parametrize(
    ("made", "asked", "told"),
    [
        ("pass", "json.loads('')", "own.py, line 6: JSONDecodeError"),
        ("pass", "raise SystemExit(3)", "own.py, line 6: SystemExit: 3"),
        ("pass", "return None", "chose None, which is no legal action"),
        ("pass", "return perspective.game.parse_action('roll 6')", "which is no legal action"),
        ("open('weights')", "pass", "own.py, line 4: FileNotFoundError"),
        ("(", "pass", "(own.py, line"),
    ],
)
def test_a_fault_in_a_users_bot_is_told_with_its_place(made, asked, told, tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(OWN_BOTS.format(made=made, asked=asked))
    monkeypatch.syspath_prepend(tmp_path)
    status, _, err = ranchtable("play", "trail-junior", "--seats", "random,own:Bot", "--seed", 1)
    sys.modules.pop("own", None)
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("Error: The bot own:Bot at seat 1 ")
    assert told in err


@pytest.mark.parametrize("blue_types", [["u"], ["", "u"], ["", "B26", "u"]])
def test_undo_at_a_shared_terminal_leaves_anothers_secret_choice(blue_types, tmp_path):
    path, typed = tmp_path / "game.json", ["", "A26", "A36", "A46", *blue_types]
    out = ranchtable("play", "abilene", "--seats", "human,human", "--save", path, typed=typed).out
    assert actions_in(path) == ["0: sick A26 A36 A46"]
    assert "There is nothing that you can take back." in out


def test_undo_at_a_shared_terminal_takes_back_ones_own_move(tmp_path):
    path, typed = tmp_path / "game.json", ["", "1", "1", "1"] * 2 + ["A63", "A33", "u"]
    out = ranchtable("play", "abilene", "--seats", "human,human", "--save", path, typed=typed).out
    assert "Red drives a herd 3 steps." in out
    assert not any("drive" in line for line in actions_in(path))


def test_quitting_a_shared_terminal_clears_the_secrets_off_it(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    typed = ["", "1", "1", "1"] * 2 + ["s", "q"]
    out = ranchtable("play", "abilene", "--seats", "human,human", typed=typed).out
    shown, _, left = out.rpartition("\x1b[3J")
    assert ("(A)!" in shown, "(A)!" in left) == (True, False)
