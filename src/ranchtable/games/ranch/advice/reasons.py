"""Fantasy Ranch's reasons, by the first word of a move."""

from typing import Final

from ranchtable.core.parts.reasons import Reasons
from ranchtable.games.horses.advice.cards import enter, points_after
from ranchtable.games.ranch.advice import abilities, goods, horses, land

REASONS: Final = Reasons(
    merits={
        "keep": horses.keep,
        "discard": horses.discard,
        "buy": horses.buy,
        "take": horses.take,
        "decline": horses.decline,
        "sell": horses.sell,
        "enter": enter,
        "place": land.place,
        "claim": land.claim,
        "open": land.open_first,
        "unlock": land.unlock,
        "house": land.house,
        "move": land.move,
        "board": land.board,
        "work": goods.work,
        "goods": goods.take,
        "exchange": goods.exchange,
        "end": goods.end,
        "hire": abilities.hire,
        "use": abilities.use,
        "play": abilities.play,
        "refresh": abilities.refresh,
    },
    measures={
        "horses-because-more-points": points_after,
        "ranch-because-more-horses": horses.herd_after,
        "ranch-because-goods": goods.left_after,
    },
)
