"""A reason is true of its move in its position."""

from tests.games.abilene.positions import position, selling
from tests.support.advising import because
from tests.support.playing import play

ALONE = {1: [], 2: []}


def test_a_sale_is_urgent_only_while_a_rival_can_reach_the_herd():
    def sale(cowboys):
        return because(position(driven={"A66": "A22"}, cowboys=cowboys), "0: drive A22 town 2")

    assert sale(ALONE) == "The bank pays $1,000 for this herd, sick or not."
    assert "$1,000 before a rival’s cowboy can rustle" in sale({**ALONE, 1: ["A21"]})


def test_the_last_sale_is_called_safe_only_if_no_guess_can_turn_it():
    def sale(cash):
        state = position(driven={"A66": "A11"}, cash=cash, herds_to_end=1)
        return because(state, "0: drive A11 town 1")

    assert "you stay ahead" in sale([2000, 1000, 1000])
    assert "you stay ahead" not in sale([2000, 1500, 1000])


def test_town_is_within_one_turn_only_over_a_free_way():
    def drive(cowboys):
        return because(position(cowboys={**ALONE, 0: cowboys}), "0: drive A66 A33 3")

    assert drive(["A42", "A24"]) == "From there, one more turn can bring it to town for $1,000."
    assert drive(["A22", "A24"]).startswith("That frees a corral")


def test_rustling_foils_a_sale_only_near_town():
    state = position(cowboys={0: ["B55", "B21"]}, driven={"B26": "B22"}, dice=(1, 0))
    assert because(state, "0: ride B21 B22 1").startswith("Ben could sell this herd next turn for")
    assert because(state, "0: ride B55 B66 1").startswith("A rustled herd sells for $2,000")


def test_a16_a_duel_can_put_a_cowboy_out_only_away_from_his_home():
    def duel(field, beside):
        state = position(cowboys={0: [beside], 1: [field], 2: []}, dice=(1, 0))
        return because(state, f"0: ride {beside} {field} 1")

    assert "only Ben’s cowboy can be put out of the game" in duel("A33", "A32")
    assert "send Ben’s cowboy back to a hat" in duel("B44", "B43")


def test_a7_a_guess_counts_what_the_table_shows():
    def guess(verb, **options):
        state = position(driven={"B26": "A11"}, **options)
        return because(play(state, "0: drive A11 town 1"), f"1: {verb}")

    assert guess("doubt") == "You have seen this herd, and it is sick."
    assert "all six healthy herds" in guess("doubt", memory="held")
    assert (
        because(selling("A26"), "1: believe") == "Of this colour’s 9 hidden herds, only 3 are sick."
    )
    assert "even against it" in because(selling("A26"), "1: doubt")


def short_of_cash(**setup):
    """Ben has guessed wrong and owes $500, and Cleo is still to be paid."""
    return play(selling("A26", cash=[2000, 0, 2000], **setup), "1: believe", "2: doubt")


def test_a_private_loan_is_called_cheaper_only_if_it_is():
    state = short_of_cash()
    assert (
        because(state, "1: ask 2 500 500")
        == "This loan costs you $500 less interest than the bank’s."
    )
    assert because(state, "1: ask 2 500 1000").startswith("Asking costs nothing")


def test_an_answer_to_a_request_is_explained_by_its_terms():
    state = play(short_of_cash(), "1: ask 2 1500 1500")
    assert because(state, "2: accept") == "You get every dollar back at the end."
    assert because(state, "2: decline") == "You would help a rival and earn nothing by it."
    assert (
        because(state, "2: counter 2500") == "If Ben agrees, you earn $1,000 more than was offered."
    )
    play(state, "2: counter 2500")
    assert because(state, "1: accept").startswith("You get $1,500 now")
    assert because(state, "1: decline").startswith("The $1,000 of interest would count twice")

    big, small = (play(short_of_cash(), f"1: ask 2 {terms}") for terms in ("1500 2000", "500 1000"))
    assert because(big, "2: accept").startswith("You earn $500,")
    assert because(big, "2: decline").startswith("You would have only $500 left")
    assert because(small, "2: decline").startswith("You keep your cash, and Ben must find")


def test_a25_beyond_the_banks_limit_no_loan_is_cheaper_than_arrears():
    state = short_of_cash(debt=[0, 10_000, 0])
    assert because(state, "1: owe").endswith("arrears cost no interest.")
    assert because(state, "1: ask 2 500 500").startswith("Asking costs nothing")


def test_a_review_names_only_what_the_played_move_lacks():
    state = position(cowboys={0: [], **ALONE}, cash=[0, 2000, 2000], debt=[10_000, 0, 0])
    far = "0: drive A66 A33 3"
    assert because(state, far, rather_than="drive A66 A55 1").startswith(
        "From there, one more turn"
    )
    assert because(state, far, rather_than="drive A63 A30 3").startswith("The two moves look alike")
    short = because(state, "0: drive A66 A55 1", rather_than="drive A65 A53 2")
    assert short == "It leaves you more steps for your other herds."
