"""What to say when the packages of an extra are missing."""

from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def needing(extra: str, needer: str = "") -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{needer or f'ranchtable.lab.{extra}'} needs {error.name}."
            f' In Ranchtable\'s folder, run: pip install ".[{extra}]"',
            name=error.name,
        ) from None
