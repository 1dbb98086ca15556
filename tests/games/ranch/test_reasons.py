"""A reason is true of its move in its position."""

from tests.games.ranch.positions import act, position
from tests.support.advising import because


def test_r19_a_horse_scores_by_itself_in_greenhorn_and_with_a_friend_in_wrangler():
    def buying(level, card, own):
        return because(position(level, horses={0: own}, carrots=5), f"0: buy {card}")

    best = "Cy brings you 2 points, and no other horse that you can have brings more."
    assert buying("greenhorn", "cy", "hop") == best
    assert buying("greenhorn", "ada", "hop") == "Ada brings you 1 point."
    assert buying("wrangler", "cy", "hop").startswith("Cy has 1 trophy, to be scored once")
    state = position("wrangler", horses={0: "hop"}, carrots=6, display="soar ada")
    assert because(state, "0: buy soar") == (
        "Soar has the same symbol as Hop, and so brings you 3 points."
    )


def test_a_free_action_is_explained_by_what_it_opens_up():
    state = position(horses={0: "hop"}, carrots=4, boots=2)
    assert because(state, "0: exchange boots") == "Then you can get Cy, who brings you 2 points."
    assert because(state, "0: exchange carrots") == "Then you can afford to unlock a meadow area."
    act(state, "work 0 6")
    assert because(state, "0: exchange boots") == "Boots buy no horses, but carrots do."


def test_an_area_has_room_for_stabled_horses_of_its_terrain_only():
    state = position(horses={0: "hop"})
    assert because(state, "0: unlock a2").endswith("room for a horse from your stable.")
    assert because(state, "0: unlock a3") == "It scores 1 point, and has room for 2 more horses."


def test_work_names_what_it_brings_within_reach():
    state = position(carrots=2, boots=0)
    assert "enough carrots for Di, who would bring you 3 points" in because(state, "0: work 6 0")
    assert "enough boots to unlock a mountain area" in because(state, "0: work 0 6")


def test_a_review_compares_moves_of_different_kinds():
    state = position(horses={0: "hop"})
    assert because(state, "0: end", rather_than="sell hop") == "It scores more points right away."
    lonely = position("wrangler", horses={0: "hop"})
    assert "more horses" in because(lonely, "0: end", rather_than="sell hop")


def test_a_review_tells_bonus_cards_apart_by_what_they_give():
    bonus = {"small": "goods 1", "big": "goods 3", "die": "extra_die 1"}
    state = position("wrangler", bonus=bonus, cards="small big die")
    assert because(state, "0: play big", rather_than="play small").startswith("You get 3 goods")
    assert because(state, "0: play die", rather_than="play big").startswith("You get one more die")
    assert "look alike" in because(state, "0: play small", rather_than="play big")
