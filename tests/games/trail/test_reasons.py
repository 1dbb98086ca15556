"""A reason is true of its move in its position."""

from tests.games.trail.positions import FINISH, landed, position
from tests.support.advising import because
from tests.support.playing import play


def rolled(level, field, die, **setup):
    return play(position(level, riders=[field, 0], **setup), f"*: roll {die}")


def test_a_ride_is_explained_by_the_field_that_it_ends_on():
    state = rolled("beginner", 5, 2)
    assert because(state, "0: forward") == "There you get 3 carrots, and carrots buy horses."
    assert because(state, "0: back").startswith("There you can afford Ada, who would bring you 1")
    poor = rolled("beginner", 5, 2, carrots=[0, 0])
    assert because(poor, "0: back").startswith("You stay further from the finish")


def test_the_finish_speaks_for_whoever_is_ahead():
    ahead, behind = (rolled("beginner", FINISH - 1, 1, horses={seat: "hop"}) for seat in (0, 1))
    assert because(ahead, "0: forward") == "That ends the game while you are ahead."
    assert "ahead" not in because(behind, "0: forward")
    assert because(behind, "0: back") == "Riding forward would end the game while you are behind."


def test_t22_an_obstacle_is_avoided_only_without_a_horse_for_it():
    blocked, able = (rolled("cowboy", 5, 3, horses={0: own}) for own in ("leap", "hop"))
    assert "an obstacle that none of your horses can clear" in because(blocked, "0: back")
    assert "obstacle" not in because(able, "0: back")
    assert because(able, "0: forward") == "Hop clears that obstacle, which earns you 1 carrot."


def test_buying_from_a_rival_counts_the_friendship_that_it_breaks():
    state = landed("cowboy", "market", horses={1: "hop leap"}, carrots=[9, 0])
    assert because(state, "0: buy hop") == "Hop then scores for you, and Ben loses 3 points."
