"""A run outlives whatever goes wrong in a game."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import ranchtable
from ranchtable import lab
from tests.support.simulating import simulated

JUNIOR = ranchtable.load("trail-junior", players=2)
SEED = 13  # Of its first four games, only one gives a bad bot the seed that sets it off.


def check_crashes(data, games, cause):
    """Each record ends where the bad bot is to move."""
    assert data["games"] > 0 < data["crashed"] == games - data["games"] == len(data["crashes"])
    for crash in data["crashes"]:
        assert cause in crash["error"]
        assert ranchtable.Record.load(crash["record"]).replay().actors() == (crash["game"] % 2,)


def about(crash):
    return json.loads(Path(crash["record"]).read_text())["crash"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "KeyError"),
        ("Exits", "SystemExit: 3"),
        ("Cheats", "IllegalAction"),
        ("Mumbles", "None"),
    ],
)
def test_a_bad_bot_crashes_only_its_game(bot, cause):
    data = simulated(JUNIOR, [f"mine:{bot}", "random"], 12).data
    check_crashes(data, 12, cause)
    crash = data["crashes"][0]
    assert f"mine:{bot}" in crash["error"]
    assert Path(crash["record"]).parent == Path("ranchtable-crashes")
    assert about(crash)["details"][0].startswith("Traceback")


def test_a_game_that_does_not_end_is_a_crash(monkeypatch):
    monkeypatch.setattr("ranchtable.lab.playing.MOST_ACTIONS", 20)
    data = simulated(JUNIOR, ["random"] * 2, 2, save="games").data
    assert (data["games"], data["crashed"], data["win_share_by_seat"]) == (0, 2, [])
    assert "has not ended after 20 actions" in data["crashes"][0]["error"]
    assert [len(ranchtable.Record.load(path).actions) for path in Path("games").iterdir()] == [
        20
    ] * 2


def test_a_crash_in_one_variant_takes_its_twin_out_too():
    # With a larger prize, some bots get to the move at which they fail.
    none, four = (ranchtable.load("trail-junior", finish_prize=prize) for prize in (0, 4))
    data = simulated(none, ["mine:FailsLate"] * 2, 20, compare=four).data
    crashed = {crash["game"] for crash in data["crashes"]}
    assert len(crashed) < data["crashed"] < 2 * len(crashed)
    assert data["games"] == data["comparison"]["variant"]["games"] == 20 - len(crashed) > 0


def test_crashes_are_saved_elsewhere_if_their_folder_cannot_be_made(monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    Path("ranchtable-crashes").touch()
    check_crashes(simulated(JUNIOR, ["mine:Raises", "random"], 12).data, 12, "KeyError")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_an_output_that_is_full_from_the_start_is_refused():
    with pytest.raises(ValueError, match="/dev/full: No space"):
        simulated(JUNIOR, ["random"] * 2, 2, csv="/dev/full")


def test_an_output_that_fails_later_stops_the_run_and_keeps_its_games():
    def lose_the_folder(done, total):
        if done == 5:
            Path("games").rename("gone")

    data = simulated(JUNIOR, ["random"] * 2, 9000, save="games", progress=lose_the_folder).data
    assert "Cannot write" in data["stopped"]
    assert 5 < data["games"] < 9000


def test_an_executor_that_is_shut_down_stops_the_run_and_keeps_its_games():
    with ThreadPoolExecutor(1) as pool:
        data = lab.simulate(
            JUNIOR, ["random"] * 2, 9000, jobs=1, executor=pool, progress=lambda *_: pool.shutdown()
        ).data
    assert "takes no more work" in data["stopped"]
    assert 0 < data["games"] < 9000


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "cause"), [("Dies", "died"), ("Hangs", "longer than 1 s")])
def test_a_lost_worker_costs_only_the_game_that_ended_it(bot, cause):
    data = lab.simulate(
        JUNIOR, [f"mine:{bot}", "random"], 4, seed=SEED, jobs=2, move_timeout=1
    ).data
    check_crashes(data, 4, cause)
    gentle = simulated(JUNIOR, ["mine:Raises", "random"], 4, SEED, save="other").data
    assert (data["things"], data["score"]) == (gentle["things"], gentle["score"])
    if bot == "Hangs":
        assert any("misbehave" in line for line in about(data["crashes"][0])["details"])
