import pytest

import ranchtable
from ranchtable.core.errors import InputError
from ranchtable.core.options import find_option
from ranchtable.core.registry import MODES
from ranchtable.core.rule_sets import (
    find_rule_set,
    other_options,
    rule_set_of,
    rule_sets,
    table_defaults,
)

ABILENE = MODES["abilene"]


@pytest.mark.parametrize("mode", MODES)
def test_each_rule_set_can_be_played_and_is_told_from_the_others(mode):
    offered = rule_sets(MODES[mode])
    games = [ranchtable.load(mode, **options) for options in offered.values()]
    assert [rule_set_of(MODES[mode], game.options) for game in games] == list(offered)


def test_a_table_has_defaults_of_its_own():
    assert table_defaults(ABILENE) == {"memory": "held", "sure_bets": True}
    assert table_defaults(MODES["ranch-greenhorn"]) == {"deal": "even"}
    assert table_defaults(MODES["ranch-boss"]) == {}
    assert ranchtable.load("abilene").options["memory"] is False
    assert ranchtable.load("ranch-greenhorn").options["deal"] == "chance"


def test_only_the_options_in_which_rule_sets_differ_decide_the_name():
    assert rule_set_of(ABILENE, {"memory": "held", "herds_to_end": 9}) == "classic"
    assert rule_set_of(ABILENE, {"memory": "held", "sure_bets": False}) == "own"
    assert rule_set_of(MODES["ranch-boss"], {}) is None


def test_the_other_options_are_the_changed_ones_that_no_rule_set_names():
    options = {"memory": "held", "herds_to_end": 9, "stall_rounds": 30}
    assert other_options(ABILENE, options) == ["herds_to_end"]
    assert other_options(MODES["ranch-boss"], {"show_dice": "sum"}) == ["show_dice"]


def test_an_unknown_rule_set_is_refused():
    with pytest.raises(InputError, match="classic"):
        find_rule_set(ABILENE, "clasic")


def test_a_switch_with_a_choice_takes_the_words_for_both():
    memory = find_option(ABILENE.offered_options, "memory")
    assert [memory.parse(word) for word in ("on", "False", " Held")] == [True, False, "held"]
    with pytest.raises(InputError, match="true or false or held"):
        memory.check("true")
