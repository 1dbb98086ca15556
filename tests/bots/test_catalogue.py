import sys

import pytest

import ranchtable


@pytest.mark.parametrize("name", ["random", "heuristic"])
def test_a_seed_makes_a_bot_repeatable(name):
    perspective = ranchtable.load("abilene").new_state().perspective(0)

    def choices(seed):
        bot = ranchtable.bots.make(name, seed=seed)
        return [bot.choose(perspective) for _ in range(10)]

    assert choices(1) == choices(1) != choices(2)


def test_a_users_bot_is_found_in_the_current_folder_and_gets_the_seed(tmp_path, monkeypatch):
    (tmp_path / "my_ranch_bot.py").write_text(
        "class Bot:\n"
        "    def __init__(self, seed): self.seed = seed\n"
        "    def choose(self, perspective): return perspective.legal_actions()[0]\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    assert ranchtable.bots.make("my_ranch_bot:Bot", seed=7).seed == 7


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("heuristik", "Did you mean 'heuristic'"),
        ("no_such_module:make", "Cannot import"),
        ("json:make", "no function or class named make"),
        ("builtins:dict", "no choose method"),
    ],
)
def test_an_unknown_bot_is_named(name, cause):
    with pytest.raises(ValueError, match=cause):
        ranchtable.bots.make(name)
