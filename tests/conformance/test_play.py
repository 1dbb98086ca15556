"""What holds while any mode is played."""

import copy
import json
import pickle
from collections import Counter
from math import sqrt
from random import Random

import pytest
from pydantic import TypeAdapter

import ranchtable
from ranchtable import CHANCE, IllegalAction
from ranchtable.core.registry import MODES, family_of
from ranchtable.text.catalogue import LANGUAGES
from tests.conformance.setups import (
    all_games,
    all_that_shows,
    default_games,
    every_mode,
    spread,
    viewers,
)
from tests.support.playing import STYLES, played


@all_games
@pytest.mark.parametrize("style", STYLES)
def test_g6_the_game_ends_and_somebody_can_always_act(game, style):
    for state in played(game, style).positions():
        state.check_invariants()
        actors = state.actors()
        assert bool(actors) != state.is_over()
        assert actors == (CHANCE,) or list(actors) == sorted(set(actors) - {CHANCE})
        assert bool(state.winners()) == state.is_over()
        for actor in range(CHANCE, game.players):
            actions = state.legal_actions(actor)
            assert bool(actions) == (actor in actors)
            assert actions == sorted(set(actions))
    assert state.is_over()
    assert all(state.scores()[seat] == max(state.scores()) for seat in state.winners())


@default_games
def test_a_seats_view_is_the_spectators_with_its_own_keys_laid_over(game):
    for state in spread(played(game), every=5):
        for seat in range(game.players):
            own = state.view_beyond_spectators(seat)
            assert {**state.view(None), **own} == state.view(seat)


@all_games
def test_every_listed_action_applies(game):
    for state in spread(played(game), every=25):
        before = all_that_shows(state)
        for actor in state.actors():
            for action in state.legal_actions(actor):
                after = state.copy()
                after.apply(actor, action)
                after.check_invariants()
        assert all_that_shows(state) == before, "a copy shares something with its original"


@all_games
def test_any_other_action_is_refused_with_a_reason_and_changes_nothing(game):
    rng, record = Random(1), played(game)
    used = sorted({action for _, action in record.actions})
    for state in spread(record, every=100):
        before = all_that_shows(state), pickle.dumps(state)
        tries = [*rng.choices(used, k=12), *rng.choices(range(game.num_actions), k=12)]
        for actor in range(CHANCE - 1, game.players + 1):
            allowed = state.legal_actions(actor)
            near = [action + step for action in allowed[:1] + allowed[-1:] for step in (-1, 1)]
            for action in {*tries, *near, -1, game.num_actions, None, "pass", 1.5} - set(allowed):
                with pytest.raises(IllegalAction) as caught:
                    state.apply(actor, action)
                assert all(caught.value.reason.render(language) for language in LANGUAGES)
        assert (all_that_shows(state), pickle.dumps(state)) == before


@pytest.mark.slow
@default_games
def test_no_unlisted_action_applies_at_any_kind_of_step(game):
    for state in {type(s.step): s for s in spread(played(game), every=1000)}.values():
        for actor in state.actors():
            for action in set(range(game.num_actions)) - set(state.legal_actions(actor)):
                with pytest.raises(IllegalAction):
                    state.apply(actor, action)


@default_games
def test_chance_follows_its_odds(game):
    rng, draws = Random(1), 4000
    positions = [s for s in spread(played(game), every=200) if s.actors() == (CHANCE,)]
    assert positions
    for state in positions:
        odds = dict(state.chance_outcomes())
        assert not state.step.is_private(state)
        assert list(odds) == state.legal_actions(CHANCE)
        assert sum(odds.values()) == pytest.approx(1)
        drawn = Counter(state.sample_chance(rng) for _ in range(draws))
        assert drawn.keys() <= odds.keys()
        for action, p in odds.items():
            assert abs(drawn[action] - draws * p) <= 5 * sqrt(draws * p * (1 - p)) + 1e-6


@default_games
def test_copies_and_pickles_play_on_alike_and_apart(game):
    record = played(game)
    middle = len(record.actions) // 2
    state = game.new_state()
    for actor, action in record.actions[:middle]:
        state.apply(actor, action)
    before = all_that_shows(state)
    for twin in (state.copy(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert all_that_shows(twin) == before
        for actor, action in record.actions[middle:]:
            twin.apply(actor, action)
        assert all_that_shows(twin) == all_that_shows(record.replay())
        assert all_that_shows(state) == before


@default_games
def test_a_view_is_plain_json_and_the_callers_to_change(game):
    def empty(data):
        for child in list(data.values() if isinstance(data, dict) else data):
            if isinstance(child, dict | list):
                empty(child)
        data.clear()

    for state in spread(played(game), every=50):
        for viewer in viewers(game):
            view = state.view(viewer)
            as_json = json.loads(json.dumps(view))
            assert as_json == view
            empty(view)
            assert state.view(viewer) == as_json


@every_mode
def test_views_and_content_are_what_their_types_say(mode):
    """The client's types are generated from these."""
    game = ranchtable.load(mode, players=max(MODES[mode].player_counts))
    views = TypeAdapter(family_of(game).view)
    for state in spread(played(game), every=10):
        assert views.validate_python(state.view(0), strict=True) == state.view(0)
    if content := game.content():
        shape = TypeAdapter(family_of(game).content)
        assert shape.validate_python(content, strict=True) == content
