"""What a game really tells a table has the types that it declares, which the client relies on.

Events that whole games seldom bring are checked wherever a test of a rule plays them.
"""

from itertools import cycle

import pytest
from pydantic import ValidationError

import ranchtable
from ranchtable import CHANCE, Record
from ranchtable.core.registry import FAMILIES
from ranchtable.games.abilene.view.events import DuelFought
from tests.conformance.setups import spread, viewers
from tests.support.playing import FROZEN, STYLES, played
from tests.support.shapes import check_events, check_shape, shapes_in
from tests.text.fluent import messages

every_family = pytest.mark.parametrize("family", FAMILIES.values(), ids=list(FAMILIES))


def whole_games(family):
    yield from (Record.load(path) for path in FROZEN if path.parent.name == family.name)
    for kind in family.modes:
        for style, players in zip(STYLES, cycle(kind.player_counts), strict=False):
            yield played(ranchtable.load(kind.mode, players=players), style)


@every_family
def test_events_have_the_declared_arguments(family):
    assert shapes_in(family.events).keys() <= messages("en").keys()
    for record in whole_games(family):
        for state in record.positions():
            check_events(state)


@every_family
def test_moves_have_the_declared_details(family):
    shapes, verbs = shapes_in(family.details), set()
    for state in (state for record in whole_games(family) for state in spread(record, every=3)):
        for seat in set(state.actors()) - {CHANCE}:
            for action in state.legal_actions(seat):
                verb = state.game.format_action(action).split()[0]
                check_shape(shapes[verb], state.step.describe(state, seat, action))
                verbs.add(verb)
    assert verbs == shapes.keys()


@every_family
def test_views_and_content_have_the_declared_keys(family):
    for kind in family.modes:
        game = ranchtable.load(kind.mode)
        if game.content():
            check_shape(family.content, dict(game.content()))
        for state in spread(played(game), every=50):
            for view in [*map(state.view, viewers(game)), state.revealed_view()]:
                check_shape(family.view, view)


@pytest.mark.parametrize(
    "change", [{"attack": True}, {"attack": "5"}, {"result": "fled"}, {"field": "A11"}]
)
def test_a_wrong_type_or_an_undeclared_key_is_noticed(change):
    duel = {"seat": 0, "other": 1, "attack": 5, "defence": 2, "result": "won"}
    check_shape(DuelFought, duel)
    with pytest.raises((ValidationError, AssertionError)):
        check_shape(DuelFought, duel | change)
