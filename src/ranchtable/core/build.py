"""What differs between the build that mypyc compiled and the plain one, from the same source."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from typing import TYPE_CHECKING

__all__ = ["build_name", "is_compiled", "mypyc_attr"]

# The compiler reads this decorator and drops it, so its package is not needed at run time.
if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_):
        return lambda cls: cls


def is_compiled() -> bool:
    spec = find_spec("ranchtable.core.state")
    return spec is not None and str(spec.origin).endswith(tuple(EXTENSION_SUFFIXES))


def build_name() -> str:
    return "compiled build" if is_compiled() else "uncompiled build"
