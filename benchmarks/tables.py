"""Games as a table in the browser starts them."""

from functools import cache

import ranchtable
from ranchtable.core.options import OptionValue
from ranchtable.core.registry import find_mode
from ranchtable.core.rule_sets import table_defaults


@cache
def table_game(mode: str, players: int, **changes: OptionValue) -> ranchtable.Game:
    options = table_defaults(find_mode(mode)) | changes
    return ranchtable.load(mode, players=players, pack=None, **options)
