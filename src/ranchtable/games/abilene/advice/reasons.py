"""Abilene's reasons, by the first word of a move."""

from typing import Final

from ranchtable.core.parts.reasons import Reasons
from ranchtable.games.abilene.advice import cowboys, herds, money

REASONS: Final = Reasons(
    merits={
        "sick": herds.sick,
        "drive": herds.drive,
        "pen": herds.pen,
        "ride": cowboys.ride,
        "flee": cowboys.flee,
        "hire": cowboys.hire,
        "pass": cowboys.hire_nobody,
        "believe": money.guess,
        "doubt": money.guess,
        "borrow": money.borrow,
        "owe": money.owe,
        "ask": money.ask,
        "accept": money.accept,
        "decline": money.decline,
        "counter": money.counter,
    },
    measures={
        "abilene-because-safer": herds.safety,
        "abilene-because-nearer": herds.headway,
        "abilene-because-cover": herds.cover,
        "abilene-because-range": cowboys.range_after,
        "abilene-because-steps-left": herds.steps_left,
    },
)
