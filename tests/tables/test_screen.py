"""When a shared screen shows a seat's secrets, and when it puts them away."""

import pytest

import ranchtable
from ranchtable import CHANCE
from ranchtable.tables.match.match import Match
from ranchtable.tables.match.screen import Moment, Screen, moments_of
from tests.conformance.twins import in_the_dark, twin_records
from tests.support.playing import legal, played
from tests.support.sitting import Sitting, after_action

RIVAL = {1: ranchtable.bots.make("heuristic", seed=1)}
HELD = {"abilene": {"memory": "held"}}


def hand_overs(game):
    """People replay a game at one screen. Yields the verb that each hand-over is for."""
    match = Match(game, frozenset(range(game.players)))
    screen = Screen(match.people)
    position = screen.whole(match)
    for actor, action in played(game, "purposeful").actions:
        if actor in match.people and position["decisions"][actor]["covered"]:
            yield game.format_action(action).split()[0]
            position = screen.look(match, actor)
        match = after_action(match, actor, action)
        position = screen.update(Moment(match))
        if match.waiting_for():
            assert position["viewer"] in (None, *match.waiting_for())


@pytest.mark.parametrize(
    ("mode", "verbs"),
    [("ranch-wrangler", {"keep"}), ("ranch-boss", {"keep", "discard"}), ("abilene", {"sick"})],
)
def test_two_people_pass_the_screen_only_while_they_set_up(mode, verbs):
    assert set(hand_overs(ranchtable.load(mode, players=2, **HELD.get(mode, {})))) == verbs


def test_of_two_who_guess_only_the_first_needs_the_screen():
    game = ranchtable.load("abilene", players=3, herds_to_end=4)
    guesses = [verb for verb in hand_overs(game) if verb != "sick"]
    assert len(guesses) == len(played(game, "purposeful").replay().sales) > 0


def test_an_open_turn_offers_all_but_the_hand_and_a_look_adds_that():
    plays = 0
    for match, screen in shared_games("ranch-wrangler", players=2):
        seat = match.state.active
        in_the_open = screen.whole(match)["decisions"][seat]
        if in_the_open["peek"]:
            own = screen.look(match, seat)["decisions"][seat]
            others = [move for move in own["moves"] if not move["action"].startswith("play ")]
            assert (in_the_open["moves"], own["peek"]) == (others, False)
            assert not any(card in str(in_the_open) for card in match.state.view(seat)["hand"])
            plays += len(own["moves"]) - len(others)
    assert plays


@pytest.mark.parametrize("mode", ["ranch-greenhorn", "trail-cowboy"])
def test_a_game_without_secrets_needs_none(mode):
    assert list(hand_overs(ranchtable.load(mode, players=2))) == []


@pytest.mark.parametrize("mode", ["abilene", "ranch-wrangler", "ranch-boss"])
def test_twins_give_the_same_positions_to_all_who_may_not_know(mode):
    record, compared = played(ranchtable.load(mode, players=2)), 0
    game = record.game
    for changed, actions in twin_records(record, most=4):
        unaware = {number: viewers for number, _, viewers in in_the_dark(record, changed, actions)}
        matches = [Match(game, frozenset({0, 1})) for _ in range(2)]
        for number in range(min(max(unaware, default=-1), changed + 30) + 1):
            lines = zip(matches, (record.actions, actions), strict=True)
            matches = [after_action(match, *line[number]) for match, line in lines]
            for viewer in unaware.get(number, ()):
                # A shared screen that nobody looks at is a spectator with seats.
                seats = frozenset({0, 1} if viewer is None else {viewer})
                assert Screen(seats).whole(matches[0]) == Screen(seats).whole(matches[1])
                compared += 1
    assert compared


def shared_games(mode, players):
    """Yields a match after each action, with a screen that all its people share."""
    record = played(ranchtable.load(mode, players=players), "purposeful")
    match = Match(record.game, frozenset(range(players)))
    for actor, action in record.actions[:150]:
        match = after_action(match, actor, action)
        yield match, Screen(match.people)


@pytest.mark.parametrize("mode", ["abilene", "ranch-wrangler"])
def test_a_look_brings_along_what_everybody_sees_once_it_is_over(mode):
    for match, screen in shared_games(mode, players=2):
        for_all = screen.whole(match)
        assert "public" not in for_all
        assert screen.look(match, 1)["public"] == {
            k: for_all[k] for k in ("view", "decisions", "log")
        }


def test_sick_herds_and_guesses_are_taken_back_only_while_their_owner_looks():
    verbs = set()
    for match, screen in shared_games("abilene", players=3):
        if not match.state.view(None)["answered"]:
            continue
        owner, action = match.record().actions[-1]
        verbs.add(match.state.game.format_action(action).split()[0])
        for viewer in (None, 0, 1, 2):
            may = [
                each["seat"] for each in screen.look(match, viewer)["decisions"] if each["can_undo"]
            ]
            assert may == ([owner] if viewer == owner else [])
    assert verbs > {"sick"}


def test_a_draw_is_shown_with_the_move_that_led_to_it_and_dice_are_shown_apart():
    sitting = Sitting(Match(ranchtable.load("trail-beginner"), frozenset({0})), bots=RIVAL)
    assert len(sitting.heads) > 1
    assert [moment.match for moment in moments_of(sitting.heads)] == [sitting.match]

    while sitting.match.state.turn < 5:
        task = sitting.match.tasks()[0]
        sitting.do(0, legal(sitting.match.state)[0] if task == "act" else task)
    shown = [moment.match for moment in moments_of(sitting.heads)]
    assert any(match.waiting_for() == [1] and match.state.actors() == (CHANCE,) for match in shown)
