"""Tokens, and what each one allows."""

import secrets
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from pydantic import BaseModel

# A `seat` token plays a seat. A `link` token is in a personal link, and is traded for one.
Role: TypeAlias = Literal["owner", "host", "invite", "seat", "link"]


class Grant(NamedTuple):
    """What a token is good for."""

    token: str
    role: Role
    table: str | None = None
    seat: int | None = None

    @classmethod
    def new(cls, role: Role, table: str | None = None, seat: int | None = None) -> "Grant":
        return cls(secrets.token_urlsafe(24), role, table, seat)


class Access(BaseModel):
    """The tokens that somebody holds for one table."""

    table: str
    host_token: str | None
    invite_token: str | None
    seat_tokens: dict[int, str]

    @classmethod
    def to(cls, table: str, grants: Iterable[Grant]) -> "Access":
        held = {(g.role, g.seat): g.token for g in grants if g.table == table}
        return cls(
            table=table,
            host_token=held.get(("host", None)),
            invite_token=held.get(("invite", None)),
            seat_tokens={s: t for (role, s), t in held.items() if role == "seat" and s is not None},
        )


def is_host(table: str, grants: Iterable[Grant]) -> bool:
    """The owner counts as the host of every table."""
    return any(g.role == "owner" or (g.role, g.table) == ("host", table) for g in grants)


def allows(table: str, grants: Iterable[Grant], role: Role, seat: int | None = None) -> bool:
    return any((g.role, g.table, g.seat) == (role, table, seat) for g in grants)
