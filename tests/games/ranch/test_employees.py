from ranchtable import CHANCE
from tests.games.ranch.positions import act, goods, offered, position, rancher, standing, until
from tests.support.playing import details, legal, play, refusal


def using(employee, **setup):
    other = "builder" if employee == "dealer" else "dealer"
    return act(position("boss", staff=f"{employee} {other}", **setup), f"use {employee}")


def test_r28_the_dealer_takes_five_carrots_off_the_next_horse():
    assert goods(act(using("dealer"), "buy di")) == (1, 4)
    assert goods(act(using("dealer"), "buy ada")) == (4, 4)


def test_r28_the_builder_takes_three_boots_off_the_next_unlock_on_top_of_markers():
    assert goods(act(using("builder"), "unlock a5")) == (4, 1)
    assert goods(act(using("builder", markers=1), "unlock a5 1")) == (4, 3)


def test_r28_the_farmhand_brings_three_goods():
    assert goods(act(using("farmhand"), "goods 1 2")) == (5, 6)


def test_r28_the_trainer_adds_two_dice_in_both_shows_even_after_the_swap():
    state = until(using("trainer", horses={0: "hop champ"}), "horses-prompt-enter")
    assert details(state, "enter hop")["dice"] == 3
    assert details(act(state, "enter hop"), "enter champ")["dice"] == 4


def test_r28_a_borrowed_trainer_helps_the_borrower():
    state = act(position("boss", staff="dealer trainer"), "use trainer carrots")
    assert [rancher(state, seat)["extra_dice"] for seat in (0, 1)] == [2, 0]


def test_r28_the_scouts_horse_is_bought_as_a_free_action():
    state = play(using("scout"), "*: deal leap")
    assert (legal(state), state.view(None)["turned_up"]) == (["buy leap", "decline"], "leap")
    act(state, "buy leap")
    assert (standing(state, "a0"), goods(state)) == ("leap", (0, 4))
    assert offered(state, "work")


def test_r28_the_scouts_horse_is_discarded_if_it_is_not_bought():
    state = play(using("scout"), "*: deal ace")
    assert legal(state) == ["decline"]
    assert act(state, "decline").view(None)["discards"] == 1


def test_r28_the_dealers_discount_holds_for_the_scouts_horse():
    state = act(position("boss", staff="scout dealer"), "use dealer boots", "use scout")
    assert goods(play(state, "*: deal ace", "0: buy ace")) == (1, 2)


def test_r28_the_breeder_needs_two_horses_of_one_terrain():
    state = position("boss", staff="breeder dealer", horses={0: "x hop"})
    assert "2\xa0horses of one terrain" in refusal(state, "0: use breeder")


def test_r28_the_breeders_foal_is_from_the_display_else_the_deck_else_the_discards():
    pair = {0: "x y"}
    assert offered(using("breeder", horses=pair, display="ada wee"), "take") == ["wee"]
    assert legal(using("breeder", horses=pair, discards="wee"), CHANCE) == ["deal tiny"]
    state = using("breeder", horses=pair, discards="tiny wee")
    assert legal(state, CHANCE) == ["deal tiny", "deal wee"]
    play(state, "*: deal wee", "0: take wee")
    assert (standing(state, "a0"), goods(state)) == ("x y wee", (4, 4))


def test_r28_a_foal_that_is_declined_is_discarded():
    state = play(using("breeder", horses={0: "x y"}), "*: deal wee", "0: decline")
    assert (state.view(None)["discards"], state.view(None)["turned_up"]) == (1, None)
