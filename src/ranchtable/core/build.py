"""What differs between the build that mypyc compiled and the plain one, from the same source."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

__all__ = ["build_name", "i64", "is_compiled", "mypyc_attr", "reduced"]

# The compiler reads this type and this decorator, so their package is not needed at run time.
if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(**_):
        return lambda cls: cls


def is_compiled() -> bool:
    spec = find_spec("ranchtable.core.state")
    return spec is not None and str(spec.origin).endswith(tuple(EXTENSION_SUFFIXES))


def build_name() -> str:
    return "compiled build" if is_compiled() else "uncompiled build"


def reduced(thing: Any) -> tuple[object, ...]:
    """For `__reduce__`. A compiled class would pickle without an uncompiled subclass's fields."""
    fields = {**(thing.__getstate__() or {}), **getattr(thing, "__dict__", {})}
    return _blank, (type(thing),), fields


def _blank(kind: Any) -> object:
    return kind.__new__(kind)
