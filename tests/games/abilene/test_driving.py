from ranchtable import CHANCE
from tests.games.abilene.positions import ends, position, verbs
from tests.support.playing import legal, play, refusal, told


def test_a6_a_herd_neither_passes_nor_joins_another_piece():
    state = position()  # A cowboy stands on A44, between A66 and town.
    assert "in the way" in refusal(state, "0: drive A66 A33 3")
    assert "taken" in refusal(state, "0: drive A66 A44 2")
    assert "drive A66 A33 3" in legal(position(cowboys={0: ["A24", "A42"]}))


def test_a6_one_open_path_is_enough():
    state = position(driven={"A66": "A33"}, cowboys={0: ["A22", "A60"]})
    action = state.game.parse_action("drive A33 A21 2")
    assert state.step.describe(state, 0, action) == {"path": ["A33", "A32", "A21"]}
    both_shut = position(driven={"A66": "A33"}, cowboys={0: ["A22", "A32"]})
    assert "A21" not in ends(both_shut, "A33", 2)


def test_a8_three_points_are_split_and_each_herd_moves_once():
    state = play(position(), "0: drive A66 A55 1")
    assert "already moved" in refusal(state, "0: drive A55 A54 1")
    assert "takes 3 steps, and you have 2 left" in refusal(state, "0: drive A63 A33 3")
    play(state, "0: drive A63 A53 1", "0: drive A36 A35 1")
    assert state.actors() == (CHANCE,)


def test_a8_a_herd_stays_on_its_pasture_and_is_driven_by_that_pastures_owner():
    state = position(driven={"A66": "A13"})
    assert ends(state, "A13", 1) == {"A12", "A14", "A23"}  # A cowboy has A24.
    assert "not on your pasture" in refusal(state, "0: drive B66 B55 1")


def test_a8_a_herd_turns_once_by_60_or_120_degrees():
    state = position(driven={"A66": "A33"}, cowboys={0: ["A60", "A61"]})
    assert "A21" in ends(state, "A33", 2)  # 60°
    assert "A32" in ends(state, "A33", 2)  # 120°
    assert "A33" not in ends(state, "A33", 2)  # 180°
    assert "A32" not in ends(state, "A33", 3)  # This would take two turns.


def test_a8_points_must_be_spent_while_a_herd_can_move_and_then_lapse():
    away = {f"A{n}": f"B{i}0" for i, n in enumerate((26, 36, 46, 56, 62, 63), start=1)}
    state = position(driven={**away, "A64": "B11"})
    assert verbs(play(state, "0: drive A66 A55 1")) == {"drive"}
    play(state, "0: drive A65 A54 1")
    assert told(state)[-1] == "No other herd can move, so one step is lost."
    assert state.actors() == (CHANCE,)


def test_a9_town_is_a_last_step_and_the_sale_comes_before_the_other_points():
    state = position(driven={"A66": "A11"}, cowboys={0: ["A21", "A44"]})
    assert "A10" not in ends(state, "A11", 2)  # The way through town is the only free one.
    play(state, "0: drive A11 town 1")
    assert state.actors() == (1, 2)
    play(state, "1: believe", "2: believe")
    assert state.view(0)["points"] == 2
    assert verbs(state) == {"drive"}
