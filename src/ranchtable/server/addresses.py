"""The addresses under which a server is found, and from how far away each one works."""

from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from typing import Final, NamedTuple
from urllib.parse import urlsplit

import ifaddr

from ranchtable.core.errors import InputError, quoted
from ranchtable.wire.http import Reach

# Nobody outside can register a name that ends like this.
_HOME_ENDINGS: Final = (".local", ".home.arpa", ".internal")
# Adapters of containers, virtual machines and tunnels, which a phone does not reach.
_VIRTUAL: Final = ("docker", "br-", "veth", "vir", "vbox", "vmnet", "vmware", "hyper-v", "tun")
_EVERY_ADDRESS: Final = ("", "0.0.0.0", "::")


class Addresses(NamedTuple):
    """`network` has the URLs under which other devices find this machine, the likeliest first."""

    local: str = ""
    network: tuple[str, ...] = ()
    public: str | None = None

    def knows(self, host: str) -> bool:
        """Whether a `Host` header may mean this server.

        Another site can point its own name at this machine, and its page would then count as
        ours. It cannot do that with a bare address or a name of the home network.
        """
        name = _name_in(f"//{host}")
        given = [_name_in(url) for url in (self.local, self.public) if url]
        return bool(name) and (_is_address(name) or _reach(name) != "anywhere" or name in given)

    def for_links(self, asked_at: str) -> tuple[str, Reach]:
        """What a link for other people begins with, for a page that is open at this URL."""
        url = self.public or asked_at
        if not self.public and self.network and _reach(_name_in(url)) == "machine":
            url = self.network[0]
        return url, _reach(_name_in(url))


def addresses_of(host: str, port: int, public_url: str | None) -> Addresses:
    if host not in _EVERY_ADDRESS:
        url = _url(host, port)
        return Addresses(url, () if _reach(host) == "machine" else (url,), public_url)
    network = tuple(_url(str(address), port) for address in _own_addresses())
    return Addresses(_url("127.0.0.1", port), network, public_url)


def checked_public_url(given: str) -> str:
    """As a browser writes it in `Origin`: in small letters and ASCII, with no default port."""
    with suppress(ValueError):
        parts = urlsplit(given.strip().rstrip("/"))
        default_port = {"http": 80, "https": 443}.get(parts.scheme)
        has_more = parts.path or parts.query or parts.fragment or parts.username
        if default_port and parts.hostname and not has_more and " " not in parts.hostname:
            name = parts.hostname.encode("idna").decode()
            return _url(name, None if parts.port == default_port else parts.port, parts.scheme)
    raise InputError(
        f"--public-url must be like https://example.org, with no path, not {quoted(given)}."
    )


def _own_addresses() -> list[IPv4Address]:
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda each: (each[0], not str(each[1]).startswith("192.168.")))
    return [ip for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


def _url(host: str, port: int | None, scheme: str = "http") -> str:
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" if port is None else f"{scheme}://{name}:{port}"


def _name_in(url: str) -> str:
    try:
        return (urlsplit(url).hostname or "").removesuffix(".")
    except ValueError:
        return ""


def _is_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _reach(name: str) -> Reach:
    if _is_address(name):
        address = ip_address(name)
        is_here = address.is_loopback or address.is_unspecified
        return "machine" if is_here else "anywhere" if address.is_global else "home"
    if name == "localhost" or name.endswith(".localhost"):
        return "machine"
    return "home" if "." not in name or name.endswith(_HOME_ENDINGS) else "anywhere"
