"""Holds what a game tells a table to the types that the game declares."""

import json
from functools import cache
from typing import get_type_hints

from pydantic import TypeAdapter

from ranchtable.core.registry import FAMILIES

shapes_in = cache(get_type_hints)
_adapter_for = cache(TypeAdapter)


@cache
def _check(shape, text):
    known = _adapter_for(shape).validate_json(text, strict=True)
    assert known == json.loads(text), f"{shape.__name__} lacks a key of {text}"


def check_shape(shape, data):
    """As JSON, the data has just the keys and types of this TypedDict."""
    _check(shape, json.dumps(data))


def check_events(state):
    """Those of the last action, with and without their secrets. A game for a test declares none."""
    if family := FAMILIES.get(state.game.family):
        for event in state.events:
            for told in (event.told_to(None), event.revealed()):
                check_shape(shapes_in(family.events)[told["key"]], told["args"])
