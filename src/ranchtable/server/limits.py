"""How much a server takes from one client, and the counting of it."""

from collections.abc import Hashable, Sequence
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from typing import Final, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.types import Scope

from ranchtable.core.errors import InputError, quoted, unknown
from ranchtable.tables.match import Refused
from ranchtable.text.message import Message

# For this long, a client may send at any pace what its limit a second adds up to.
BURST_SECONDS: Final = 10


class Limits(BaseModel):
    """docs/hosting.md says what each one covers. The floors leave room for the client's own use."""

    model_config = ConfigDict(frozen=True)

    message_kb: int = Field(16, ge=2, le=10_000)
    upload_kb: int = Field(2_000, ge=50, le=10_000)
    record_actions: int = Field(20_000, ge=1, le=1_000_000)
    name_length: int = Field(24, ge=8, le=1_000)
    chat_length: int = Field(500, ge=1, le=10_000)
    messages_per_second: int = Field(100, ge=1, le=1_000_000_000)
    chat_per_minute: int = Field(60, ge=1, le=1_000_000_000)
    tables_per_hour: int = Field(300, ge=1, le=1_000_000_000)
    devices_per_table: int = Field(200, ge=4, le=1_000_000)

    @classmethod
    def parse(cls, pairs: Sequence[str]) -> Self:
        given = {}
        for pair in pairs:
            name, equals, value = (part.strip() for part in pair.partition("="))
            if not equals:
                raise InputError(f"Write a limit as name=number, not {quoted(pair)}.")
            if name not in cls.model_fields:
                raise unknown("limit", name, cls.model_fields)
            given[name] = value
        try:
            return cls.model_validate(given)
        except ValidationError as error:
            problem = error.errors()[0]
            name, why = str(problem["loc"][0]), problem["msg"].partition(",")[0].lower()
            raise InputError(f"The limit {name} cannot be {quoted(given[name])}: {why}.") from None

    def check_name(self, name: str) -> None:
        if len(name) > self.name_length:
            raise Refused(Message("refused-name-too-long", most=self.name_length))


class Allowance:
    """A token bucket for each key: `count` at once, filling up again over `seconds`."""

    def __init__(self, count: int, seconds: float, reason: Message) -> None:
        self._interval = seconds / count
        self._seconds = seconds
        self._reason = reason
        self._full_at: dict[Hashable, float] = {}
        self._tidy_at = 0.0

    @classmethod
    def of_messages(cls, limits: Limits) -> Self:
        rate = limits.messages_per_second
        return cls(rate * BURST_SECONDS, BURST_SECONDS, Message("refused-too-fast", most=rate))

    def spend(self, key: Hashable = None) -> None:
        now = monotonic()
        if now >= self._tidy_at:  # A full bucket is the same as none.
            self._full_at = {key: at for key, at in self._full_at.items() if at > now}
            self._tidy_at = now + self._seconds
        owed = max(self._full_at.get(key, now) - now, 0) + self._interval
        if owed > self._seconds:
            raise Refused(self._reason)
        self._full_at[key] = now + owed


def sender(scope: Scope) -> str:
    """The client's address. With IPv6, one household has a whole network of them."""
    host = str((scope.get("client") or ["unknown"])[0])
    try:
        address = ip_address(host)
    except ValueError:
        return host
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host
