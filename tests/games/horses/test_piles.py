from ranchtable.games.horses.rules.piles import Pile


def test_g4_discards_are_drawn_only_once_the_pile_is_empty():
    pile = Pile([1])
    pile.discard(2)
    pile.discard(3)
    assert pile.drawable() == [1]
    pile.draw(1)
    assert pile.drawable() == [2, 3]
    pile.draw(3)
    pile.discard(1)
    assert pile.drawable() == [2]
