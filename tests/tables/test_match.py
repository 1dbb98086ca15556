from random import Random

import pytest

import ranchtable
from ranchtable.tables.match import Entry, Match, Refused
from tests.support.serving import Dice


class Game:
    """A match in which everything that needs no person is played at once."""

    def __init__(self, people=(0, 1, 2), dice=(), **options):
        self.match = Match(ranchtable.load("abilene", **options), frozenset(people))
        self.bots = {seat: ranchtable.bots.make("heuristic", seed=1) for seat in range(3)}
        self.dice = Dice()
        self.dice.script = list(dice)
        self.journal = []
        for seat in people:
            self.do(seat, "sick {0}26 {0}36 {0}46".format("ABC"[seat]))

    def do(self, seat, *lines):
        match = self.match
        for line in lines:
            if line == "roll":
                entry = match.roll(seat, self.dice)
            elif line in ("undo", "end_turn"):
                entry = getattr(match, line)(seat)
            else:
                entry = match.act(seat, line)
            while entry:
                (trial := match.trial()).enter(entry)
                match.enter(entry, trial.state)
                self.journal.append(entry)
                entry = match.automatic(self.dice, self.bots)
        return match


def test_undo_restores_the_position_the_log_and_the_record_move_by_move():
    game = Game()
    match = game.match
    before = match.state.view(0), list(match.log), list(match.record.actions)
    game.do(0, "drive A66 A55 1", "drive A63 A43 2", "undo")
    assert match.state.view(0)["points"] == 2
    game.do(0, "undo")
    assert (match.state.view(0), match.log, match.record.actions) == before
    with pytest.raises(Refused, match="nothing that you can take back"):
        match.undo(0)


def test_chance_is_a_barrier_and_a_person_rolls_for_themselves():
    game = Game(dice=["roll 1 2"])
    match = game.do(0, "drive A63 A33 3")
    assert match.tasks() == {0: "roll"}
    assert match.can_undo(0)
    with pytest.raises(Refused, match="not your roll"):
        match.roll(1, game.dice)
    assert not game.do(0, "roll").can_undo(0)


def test_a_reveal_is_a_barrier_and_a_forced_move_is_played_for_the_person():
    game = Game(dice=["roll 5 1"])
    match = game.do(0, "drive A63 A33 3", "roll", "ride A42 C36 5")
    assert game.journal[-1] == Entry("forced", 0, "pen A63")
    assert not match.can_undo(0)


def test_with_memory_the_one_look_is_not_hurried_and_not_repeated():
    game = Game(dice=["roll 5 1"], memory=True)
    match = game.do(0, "drive A63 A33 3", "roll", "ride A42 C36 5")
    assert match.state.view(0)["rustled"]["health"] == "sick"
    assert not game.do(0, "pen A63").can_undo(0)


def test_another_seats_action_is_a_barrier():
    game = Game(dice=["roll 0 0"] * 3)
    for seat, letter in enumerate("ABC"):
        game.do(seat, f"drive {letter}63 {letter}33 3", "roll")
    match = game.do(0, "drive A33 town 3")
    assert match.can_undo(0)
    game.do(2, "doubt")
    assert [match.can_undo(seat) for seat in range(3)] == [False, False, True]


def test_a_turn_stays_open_while_its_last_move_can_be_taken_back():
    game = Game(people=[0], dice=["roll 1 0"])
    match = game.do(0, "drive A63 A33 3", "roll", "ride A44 A43 1")
    assert match.tasks() == {0: "end_turn"}
    assert game.do(0, "undo").tasks() == {0: "act"}
    with pytest.raises(Refused, match="cannot be ended"):
        match.end_turn(0)
    assert game.do(0, "ride A44 A45 1", "end_turn").state.turn > 1
    assert game.journal[game.journal.index(Entry("end_turn", 0)) + 1].actor == 1


def test_the_next_player_waits_for_the_end_of_the_turn():
    match = Game(dice=["roll 1 0"]).do(0, "drive A63 A33 3", "roll", "ride A44 A43 1")
    with pytest.raises(Refused, match="waiting for seat 0"):
        match.act(1, "drive B63 B33 3")


def test_a_decision_id_is_never_used_again_even_after_undo():
    game, ids = Game(), []
    for line in ("drive A66 A55 1", "undo", "drive A66 A55 1", "undo"):
        ids.append(game.match.decision_ids[0])
        game.do(0, line)
    assert len(set(ids)) == 4


def test_the_journal_brings_back_everything_undo_included():
    game = Game(people=[0], dice=["roll 1 0"])
    match = game.do(0, "drive A66 A55 1", "undo", "drive A63 A33 3", "roll", "ride A44 A43 1")
    again = Match(match.state.game, match.people)
    for entry in game.journal:
        again.enter(entry)
    assert again.state.view(0) == match.state.view(0)
    assert (again.decision_ids, again.tasks()) == (match.decision_ids, match.tasks())
    assert again.can_undo(0)


def test_the_course_has_the_scores_after_each_turn_whatever_was_taken_back():
    game, rng = Game(people=[0], herds_to_end=3), Random(1)
    match = game.match
    while not match.state.is_over():
        if match.can_undo(0) and rng.random() < 0.3:
            game.do(0, "undo")
        elif (task := match.tasks()[0]) == "act":
            action = game.bots[0].choose(match.state.perspective(0))
            game.do(0, match.state.game.format_action(action))
        else:
            game.do(0, task)
    state = match.state.game.new_state()
    scores = {state.turn: state.scores()}
    for actor, action in match.record.actions:
        turn = state.turn
        state.apply(actor, action)
        scores[turn] = state.scores()
    assert "undo" in [entry.kind for entry in game.journal]
    assert list(match.course.items()) == list(scores.items())
