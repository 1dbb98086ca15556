"""What the terminal makes of an answer: numbers, reasons and hints."""

import re

import pytest

import ranchtable as package
from ranchtable.core.record import parse_line
from tests.cli.test_play import actions_in
from tests.support.command import ranchtable
from tests.support.playing import played
from tests.support.serving import SICK

SET_UP = [f"0: {SICK[0]}", f"1: {SICK[1]}", f"*: {SICK[2]}"]


@pytest.fixture
def resume(tmp_path):
    """Gives these answers in a game. Returns the output, and the actions that have been added."""

    def run(record, typed, seats="human,heuristic"):
        record.save(path := tmp_path / "game.json")
        command = ("play", "--resume", path, "--seats", seats, "--seed", 1)
        status, out, err = ranchtable(*command, typed=typed)
        assert status == 0, err
        return " ".join(out.split()), actions_in(path)[len(record.actions) :]

    return run


def abilene(*lines, **options):
    record = package.Record(package.load("abilene", players=2, **options))
    for line in (*SET_UP, *lines):
        record.append(*parse_line(record.game, line))
    return record


def until(mode, is_there):
    """A game for two, up to the first decision of seat 0 at which `is_there` holds."""
    for seed in range(1, 9):
        whole = played(package.load(mode, players=2), "purposeful", seed=seed)
        record, state = package.Record(whole.game), whole.game.new_state()
        for actor, action in whole.actions:
            if list(state.actors()) == [0] and is_there(state):
                return record, state
            record.append(actor, action)
            state.apply(actor, action)
    raise AssertionError("no game has such a moment")


@pytest.mark.parametrize(("answer", "steps"), [("1", 3), ("2", 2), ("3", 3)])
def test_a_list_of_numbers_is_numbered_and_no_answer_has_two_meanings(resume, answer, steps):
    out, actions = resume(abilene(), ["A26", "A14", answer])
    assert "How many steps? 1) 3 2) 2" in out
    assert actions[0] == f"0: drive A26 A14 {steps}"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (["b63"], "That herd is not on your pasture."),
        (["A63", "a64"], "That field is taken."),
        (["A66", "Abilene"], "A herd stays on its pasture, goes up to 3 steps"),
        (["A66", "B53"], "A herd stays on its pasture, goes up to 3 steps"),
        (["A63", "A53", "1", "A53"], "That herd has already moved this turn."),
        (["A63", "A53", "1", "A64", "A34"], "That takes 3 steps, and you have 2 left."),
        (["A63", "Dodge City"], "That is not one of the choices."),
    ],
)
def test_a_blocked_drive_gives_its_reason(resume, typed, reason):
    assert reason in resume(abilene(), typed)[0]


@pytest.mark.parametrize(
    ("mode", "kind", "first"), [("trail-cowboy", "", []), ("ranch-greenhorn", "buy ", ["buy"])]
)
def test_a_horse_that_is_too_dear_says_so(resume, mode, kind, first):
    def too_dear(state):
        barred = state.step.unavailable(state, 0).items()
        return {name.removeprefix(kind): why for name, why in barred if "carrots" in why.key}

    def is_there(state):
        buys = [a for a in state.legal_actions(0) if state.game.format_action(a).startswith("buy")]
        return (
            len(buys) > len(first)
            and len(state.legal_actions(0)) > 1
            and too_dear(state).keys() & set(state.game.ids)
        )

    record, state = until(mode, is_there)
    card, why = next(iter(too_dear(state).items()))
    name = next(
        each["name"]["en"] for each in record.game.content()["horses"] if each["id"] == card
    )
    out, _ = resume(record, [*first, name])
    assert why.render("en", ["Red", "Blue"]) in out


@pytest.mark.parametrize("mode", ["abilene", "trail-cowboy", "ranch-boss"])
def test_a_hint_names_answers_that_make_a_move_and_gives_a_reason(resume, mode):
    record, _ = until(mode, lambda state: state.turn > 2 and len(state.legal_actions(0)) > 2)
    out, actions = resume(record, ["h", "?"])
    first, second = re.findall(r"Hint: (.*?)\. ([^>]+\.) >", out)
    assert (first, actions) == (second, [])
    _, actions = resume(record, first[0].split(" → "))
    assert actions[0].startswith("0: ")


def test_a_hint_at_a_shared_terminal_waits_until_the_others_look_away(resume):
    out, _ = resume(abilene(), ["h", "s", "h"], seats="human,human")
    before, after = out.split("answer s first.")
    assert ("Hint:" in before, "Hint:" in after) == (False, True)


def test_there_is_no_hint_where_players_must_remember(resume):
    out, _ = resume(abilene(memory=True), ["h"])
    assert "There is no hint to be had just now." in out
    assert "h gives a hint" not in out


def test_asking_for_a_hint_rolls_no_die(resume):
    out, actions = resume(package.Record(package.load("trail-junior", players=2)), ["h"])
    assert "There is no hint to be had just now." in out
    assert not any("roll" in action for action in actions)
