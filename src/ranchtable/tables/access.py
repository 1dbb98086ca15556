"""Tokens, and what each one allows."""

import secrets
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple, TypeAlias

from ranchtable.tables.errors import Refused
from ranchtable.text.message import Message
from ranchtable.wire.table import Access

# Three of these travel in links and are traded: `invite` and `link` for a `seat` token, and
# `watch` for a `spectator` token.
Role: TypeAlias = Literal["owner", "host", "invite", "seat", "link", "watch", "spectator"]

OF_A_SEAT: Final = ("seat", "link")
# These open the table itself: its positions, its past and its chat.
ADMITTING: Final = ("host", "seat", "spectator")


class Grant(NamedTuple):
    """What a token is good for. `seat` is the number of a seat or of a spectator.

    One that is `by_owner` came from an owner link, and ends with it.
    """

    token: str
    role: Role
    table: str | None = None
    seat: int | None = None
    by_owner: bool = False

    @classmethod
    def new(
        cls,
        role: Role,
        table: str | None = None,
        seat: int | None = None,
        source: "Grant | None" = None,
    ) -> "Grant":
        by_owner = source is not None and (source.by_owner or source.role == "owner")
        return cls(secrets.token_urlsafe(24), role, table, seat, by_owner)


class Ending(NamedTuple):
    """A table's tokens of one role: those of this seat or spectator, or else all."""

    role: Role
    seat: int | None = None

    def covers(self, grant: Grant) -> bool:
        return grant.role == self.role and self.seat in (None, grant.seat)


def access_to(table: str, grants: Iterable[Grant]) -> Access:
    """Of two tokens of one kind, it has the later."""
    here = [grant for grant in grants if grant.table == table]
    by_role = {grant.role: grant.token for grant in here}
    return Access(
        table=table,
        host_token=by_role.get("host"),
        invite_token=by_role.get("invite"),
        seat_tokens={g.seat: g.token for g in here if g.role == "seat" and g.seat is not None},
        watch_token=by_role.get("watch"),
        spectator_token=by_role.get("spectator"),
    )


def held(table: str, grants: Iterable[Grant], role: Role, seat: int | None = None) -> Grant | None:
    """The owner counts as the host of every table."""
    for grant in grants:
        if grant.table == table and Ending(role, seat).covers(grant):
            return grant
        if (role, grant.role) == ("host", "owner"):
            return grant
    return None


def needed(table: str, grants: Iterable[Grant], role: Role, seat: int | None = None) -> Grant:
    if grant := held(table, grants, role, seat):
        return grant
    if role == "host":
        raise Refused(Message("refused-not-host"))
    if role == "seat":
        raise Refused(Message("refused-not-your-seat"))
    raise Refused(Message("refused-bad-link"))


def check_admitted(table: str, grants: Iterable[Grant]) -> None:
    if not any(g.role == "owner" or (g.table == table and g.role in ADMITTING) for g in grants):
        raise Refused(Message("refused-private"))
