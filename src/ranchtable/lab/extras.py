"""What to say when an adapter is imported without the packages that it adapts to."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"ranchtable.lab.{extra} needs {error.name}."
            f' In Ranchtable\'s folder, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
