"""The compiled build and the plain one are the same engine."""

import ast
import os
import runpy
import sys
from importlib import import_module
from random import Random

import numpy as np
import pytest

import ranchtable
from ranchtable.core.build import is_compiled
from ranchtable.core.state import State
from ranchtable.core.steps import Decision
from tests.support.playing import ROOT

HOT = runpy.run_path(str(ROOT / "scripts" / "compiling.py"))["hot_modules"](ROOT / "src")


def test_the_hot_modules_are_all_compiled_or_none_is():
    if os.environ.get("RANCHTABLE_COMPILE") == "require":
        assert is_compiled() == ("RANCHTABLE_WHEEL" in os.environ)
    modules = [import_module(".".join(path.with_suffix("").parts)) for path in HOT]
    assert len(modules) > 50
    assert {module.__file__.endswith(".py") for module in modules} == {not is_compiled()}


def test_no_hot_module_imports_a_third_party_package():
    imported = set()
    for path in HOT:
        for node in ast.walk(ast.parse((ROOT / "src" / path).read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.split(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.split(".")[0])
    assert imported - sys.stdlib_module_names == {"ranchtable"}


@pytest.mark.parametrize("mode", ranchtable.modes())
def test_numpy_integers_work_wherever_an_integer_is_asked_for(mode):
    game, rng = ranchtable.load(mode, players=np.int8(2)), Random(1)
    state, plain, record = game.new_state(), game.new_state(), ranchtable.Record(game)
    while not state.is_over() and len(record.actions) < 60:
        actor = np.int64(state.actors()[0])
        action = np.int32(rng.choice(state.legal_actions(actor)))
        assert game.parse_action(game.format_action(action)) == action
        state.apply(actor, action)
        record.append(actor, action)
        plain.apply(int(actor), int(action))
    seat = np.uint8(1)
    assert state.view(seat) == state.perspective(seat).view() == plain.view(1)
    assert record.replay().view(1) == plain.view(1)


def test_a_game_that_is_not_compiled_can_build_on_the_core():
    class Pass(Decision):
        def actions(self, state, actor):
            return [0]

        def apply(self, state, actor, action):
            state.passes += 1

    class Passing(State):
        def copy_pieces(self, twin):
            twin.passes = self.passes

    state = Passing(ranchtable.load("abilene"))
    state.passes = 0
    state.push(Pass(1))
    twin = state.copy()
    twin.apply(1, 0)
    assert (state.passes, state.actors(), twin.passes, twin.actors()) == (0, (1,), 1, ())
