from tests.games.abilene.positions import position, selling, verbs
from tests.support.playing import legal, play, refusal


def short_of_cash(cash=(2000, 0, 1500), **setup):
    """Seat 1 owes seat 0 a stake of $1,000. Seat 0 has just got $2,000 from the bank."""
    return play(selling("C66", cash=list(cash), **setup), "1: doubt", "2: believe")


def test_a22_only_a_payment_that_is_not_covered_allows_borrowing():
    assert "Something like" in refusal(position(), "0: borrow")
    assert verbs(short_of_cash(cash=(0, 1000, 0))) == {"drive"}
    assert verbs(short_of_cash(cash=(0, 500, 0))) == {"borrow", "ask"}


def test_a22_the_player_goes_on_until_the_payment_is_covered():
    state = play(short_of_cash(), "1: ask 2 500 500", "2: accept")
    assert state.view(None)["payment"] == {"payer": 1, "payee": 0, "amount": 1000}
    assert play(state, "1: borrow").cash[1] == 500 + 2000 - 1000


def test_a23_the_bank_lends_2000_at_a_time_up_to_10000():
    state = play(short_of_cash(debt=[0, 8000, 0]), "1: borrow")
    assert state.scores()[1] == 1000 - 10_000 - 5 * 500
    assert "no more than $10,000" in refusal(short_of_cash(debt=[0, 10_000, 0]), "1: borrow")


def test_a24_a_request_is_within_the_lenders_cash_and_the_range_of_interest():
    asks = [text for text in legal(short_of_cash()) if text.startswith("ask 2")]
    assert asks == [
        f"ask 2 {loan} {loan + interest}"
        for loan in (500, 1000, 1500)
        for interest in (0, 500, 1000, 1500, 2000)
    ]
    assert legal(short_of_cash(cash=(9000, 0, 0)))[-1] == "ask 0 4000 6000"


def test_a24_each_player_is_asked_once_for_each_payment():
    state = play(short_of_cash(), "1: ask 2 1000 1000", "2: decline")
    assert "already asked" in refusal(state, "1: ask 2 500 2500")
    assert legal(play(state, "1: ask 0 1000 1000", "0: decline")) == ["borrow"]


def test_a24_the_lender_counters_once_and_higher_and_the_borrower_decides():
    state = play(short_of_cash(), "1: ask 2 1000 2000")
    assert legal(state, 2) == ["accept", "decline", "counter 2500", "counter 3000"]
    play(state, "2: counter 2500")
    assert legal(state, 1) == ["accept", "decline"]
    assert play(state.copy(), "1: decline").view(None)["loans"] == []
    terms = {"lender": 2, "borrower": 1, "amount": 1000, "repayment": 2500}
    assert play(state, "1: accept").view(None)["loans"] == [terms]


def test_a25_only_a_player_at_the_banks_limit_goes_into_arrears():
    assert "only once the bank lends you no more" in refusal(short_of_cash(), "1: owe")
    state = play(short_of_cash(debt=[0, 10_000, 0]), "1: owe")
    assert state.cash == [2000 + 2000 + 1000 - 1000, -1000, 1500 + 1000]


def test_g5_a28_the_score_is_cash_less_loans_and_everybody_can_see_it():
    state = short_of_cash(debt=[4000, 0, 0], herds_to_end=1)
    play(state, "1: ask 2 1500 2500", "2: accept")
    assert state.cash == [4000, 500, 1000]
    assert state.view(None)["scores"] == [4000 - 4000 - 1000, 500 - 2500, 1000 + 2500]
    assert state.winners() == [2]


def test_the_score_is_told_by_where_the_money_came_from():
    state = play(selling("C66", herds_to_end=1), "1: doubt", "2: believe")
    assert state.view(None)["score_parts"][:2] == [
        {"start": 2000, "sales": 2000, "stakes": 0, "wages": 0, "bank": 0, "loans": 0},
        {"start": 2000, "sales": 0, "stakes": -1000, "wages": 0, "bank": 0, "loans": 0},
    ]
