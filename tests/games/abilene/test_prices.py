"""What a move says that it costs or brings is what is then paid."""

from itertools import product

import pytest

from ranchtable.tables.match.match import Match
from tests.games.abilene.positions import position, selling
from tests.support.playing import details, legal, play
from tests.support.sitting import Sitting

RICH = [5000, 5000, 5000]


@pytest.mark.parametrize("herd", ["A66", "C66"])
def test_a_drive_into_town_names_the_price_and_the_stake(herd):
    state = position(driven={herd: "A11"}, cash=RICH)
    sale = details(state, "drive A11 town 1")["sale"]
    assert "sale" not in details(state, "drive A11 A21 1")
    play(state, "0: drive A11 town 1", "1: doubt", "2: doubt")
    assert state.cash[0] == 5000 + sale["price"] + 2 * sale["stake"]


@pytest.mark.parametrize("believed_pays", [True, False])
def test_a_guess_names_what_it_wins_and_what_it_loses(believed_pays):
    herds = {"A26": "if_sick", "A66": "if_healthy", "C26": "if_sick", "C66": "if_healthy"}
    for (herd, outcome), guess in product(herds.items(), ("believe", "doubt")):
        state = selling(herd, cash=RICH, believed_pays=believed_pays)
        promised = details(state, guess)[outcome]
        assert play(state, f"1: {guess}", "2: doubt").cash[1] == 5000 + promised


def test_what_a_guess_names_does_not_depend_on_the_herds_health():
    assert details(selling("A26"), "doubt") == details(selling("A66"), "doubt")


def test_hiring_names_the_wage_and_what_is_lacking():
    state = position(cowboys={0: ["A60"]}, cash=[500, 0, 0])
    assert details(state, "hire A44") == {"wage": 2000}
    assert state.view(0)["prompt"]["args"]["missing"] == 1500


@pytest.mark.parametrize(
    ("debt", "only_way", "terms", "cash"),
    [(0, "borrow", {"amount": 2000, "interest": 500}, 1500), (10_000, "owe", {"cash": -500}, -500)],
)
def test_nobody_runs_into_debt_unasked_even_where_there_is_no_other_way(
    debt, only_way, terms, cash
):
    state = selling("A66", players=2, cash=[-1000, 0], debt=[10_000, debt])
    sitting = Sitting(Match(state.game, frozenset({0, 1}), state))
    match = sitting.do(1, "doubt")
    assert (legal(match.state), match.tasks()) == ([only_way], {1: "act"})
    assert details(match.state, only_way) == terms
    assert sitting.do(1, only_way).state.cash[1] == cash


def test_the_view_has_all_that_leads_from_the_cash_to_the_score():
    state = play(selling("C66", cash=[2000, 0, 1500]), "1: doubt", "2: believe")
    view = play(state, "1: ask 2 500 1500", "2: accept", "1: borrow").view(None)
    assert view["ranchers"][1] == {
        "cash": 1500,
        "bank_debt": 2000,
        "bank_interest": 500,
        "waiting_cowboys": 0,
    }
    assert view["scores"][1] == 1500 - 2000 - 500 - view["loans"][0]["repayment"]
