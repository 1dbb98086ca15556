"""The scripts behind the search's weights and the speed figures."""

import json
import subprocess
import sys

import numpy as np
import pytest

import ranchtable
from benchmarks.learning import Learner
from benchmarks.self_play import POLICY, play
from benchmarks.tune_search import as_text
from ranchtable.bots.search.network import Network
from tests.support.playing import ROOT

pytestmark = pytest.mark.slow


def test_self_play_teaches_the_network_how_the_lead_will_change():
    positions = play("trail-beginner", POLICY, 0.05, range(250))
    learner = Learner(positions, seed=1)
    learner.fit(epochs=6)
    network = Network(json.loads(as_text(learner.weights())))
    change = np.array([network.outputs(row.tolist())[0] for row in positions.features])
    to_come = positions.final_lead - positions.lead
    assert np.mean((to_come - positions.sign * change) ** 2) < 0.97 * np.mean(to_come**2)


def test_the_speed_benchmark_has_a_row_for_every_mode():
    flags = ["--alone", "--seconds", "0.01", "--rounds", "1"]
    command = [sys.executable, "-m", "benchmarks.engine", *flags]
    table = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert [mode for mode in ranchtable.modes() if f"| {mode} | " not in table] == []
