"""What anybody who holds one of a table's tokens may know about it."""

from contextlib import suppress
from datetime import datetime

from pydantic import BaseModel, ValidationError

from ranchtable.core.errors import InputError, quoted
from ranchtable.core.options import OptionValue
from ranchtable.core.registry import MODES
from ranchtable.tables.match import Progress
from ranchtable.tables.setup import Seat, Setup
from ranchtable.tables.storage.rows import StoredTable


class TableInfo(BaseModel):
    """A damaged table may have no mode, seats or options. One that is `too_new` is sound."""

    id: str
    mode: str
    options: dict[str, OptionValue]
    seats: list[Seat]
    turn: int
    over: bool
    waiting_for: list[int]
    rematch: str | None
    rewards_skill: bool
    old_secrets: bool
    damaged: bool
    too_new: bool
    updated_at: datetime


def read_setup(stored: StoredTable) -> Setup | None:
    try:
        return Setup.model_validate_json(stored.setup)
    except ValidationError:
        return None


def table_info(
    table_id: str, setup: Setup | None, progress: Progress | None, updated_at: datetime
) -> TableInfo:
    if setup is not None and setup.mode not in MODES:
        setup = None
    turn, over, waiting_for, _ = progress or Progress(0, over=False)
    return TableInfo(
        id=table_id,
        mode=setup.mode if setup else "",
        options=setup.options if setup else {},
        seats=setup.seats if setup else [],
        turn=turn,
        over=over,
        waiting_for=list(waiting_for),
        rematch=setup.rematch if setup else None,
        rewards_skill=setup is not None and MODES[setup.mode].rewards_skill,
        old_secrets=setup is not None and setup.old_secrets,
        damaged=setup is None or progress is None,
        too_new=setup is not None and setup.rules > MODES[setup.mode].rules_version,
        updated_at=updated_at,
    )


def bookmark(stored: StoredTable) -> str:
    """A place in the list of all tables. It stays good when this table is played on or deleted."""
    return f"{stored.updated_at.isoformat()} {stored.id}"


def read_bookmark(text: str) -> tuple[datetime, str]:
    with suppress(ValueError):
        time, table_id = text.split(" ")
        if table_id.isprintable():
            return datetime.fromisoformat(time), table_id
    raise InputError(f"`after` takes the `more` of an earlier reply, not {quoted(text)}.")
