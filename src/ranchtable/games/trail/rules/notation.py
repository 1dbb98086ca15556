"""The Trail Ride's actions. docs/modes/trail.md lists them."""

from functools import lru_cache

from ranchtable.games.horses.rules.notation import HorseNotation


class TrailNotation(HorseNotation):
    def __init__(self, ids: tuple[str, ...]) -> None:
        super().__init__(ids)
        self.give = self.card_verb("give")
        self.buy_foal = self.table.word("buy-foal")
        self.forward = self.table.word("forward")
        self.back = self.table.word("back")
        self.pay = self.table.word("pay")
        self.wait = self.table.word("wait")
        self.join = self.table.word("join")
        self.pass_ = self.table.word("pass")


@lru_cache(maxsize=32)
def notation_for(ids: tuple[str, ...]) -> TrailNotation:
    return TrailNotation(ids)
