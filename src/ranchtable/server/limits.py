"""How much a server takes from one client, and the counting of it."""

from collections.abc import Hashable, Sequence
from ipaddress import IPv6Address, ip_address, ip_network
from time import monotonic
from typing import Final

from pydantic import ValidationError
from starlette.types import Scope

from ranchtable.core.errors import InputError, quoted, unknown
from ranchtable.tables.errors import Refused
from ranchtable.text.message import Message
from ranchtable.wire.http import Limits

# For this long, a client may send at any pace what its limit a second adds up to.
BURST_SECONDS: Final = 10


def parse_limits(pairs: Sequence[str]) -> Limits:
    given = {}
    for pair in pairs:
        name, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise InputError(f"Write a limit as name=number, not {quoted(pair)}.")
        if name not in Limits.model_fields:
            raise unknown("limit", name, Limits.model_fields)
        given[name] = value
    try:
        return Limits.model_validate(given)
    except ValidationError as error:
        problem = error.errors()[0]
        name, why = str(problem["loc"][0]), problem["msg"].partition(",")[0].lower()
        raise InputError(f"The limit {name} cannot be {quoted(given[name])}: {why}.") from None


class Allowance:
    """A token bucket for each key: `amount` at once, filling up again over `seconds`."""

    def __init__(self, amount: float, seconds: float) -> None:
        self._interval = seconds / amount
        self._seconds = seconds
        self._full_at: dict[Hashable, float] = {}
        self._tidy_at = 0.0

    def take(self, key: Hashable) -> bool:
        """Takes one, if there is one."""
        is_there = self._owed(key, monotonic()) + self._interval <= self._seconds
        if is_there:
            self.charge(key, 1)
        return is_there

    def charge(self, key: Hashable, amount: float) -> None:
        """For what has been used already, so it may run into debt."""
        now = monotonic()
        if now >= self._tidy_at:  # A full bucket is the same as none.
            self._tidy_at = now + self._seconds
            self._full_at = {key: at for key, at in list(self._full_at.items()) if at > now}
        self._full_at[key] = now + self._owed(key, now) + amount * self._interval

    def used(self, key: Hashable) -> float:
        """From 0 for a full bucket to 1 for an empty one, and beyond that with a debt."""
        return self._owed(key, monotonic()) / self._seconds

    def _owed(self, key: Hashable, now: float) -> float:
        return max(self._full_at.get(key, now) - now, 0)


class Pace:
    """Counts messages or requests."""

    def __init__(self, limits: Limits) -> None:
        self._rate = limits.messages_per_second
        self._allowance = Allowance(self._rate * BURST_SECONDS, BURST_SECONDS)

    def count(self, key: Hashable = None) -> None:
        if not self._allowance.take(key):
            raise Refused(Message("refused-too-fast", most=self._rate))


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
