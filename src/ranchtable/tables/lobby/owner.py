"""The owner's link. The database has only its hash, so the link itself is kept in a file."""

import os
from hashlib import sha256
from pathlib import Path
from tempfile import mkstemp
from typing import NamedTuple

from sqlalchemy import URL

from ranchtable.core.errors import InputError
from ranchtable.tables.access import Grant
from ranchtable.tables.storage.location import default_path
from ranchtable.tables.storage.store import Store


class OwnerLink(NamedTuple):
    url: str
    token: str

    def __str__(self) -> str:
        # In the fragment, which a browser sends to no server and puts in no referrer.
        return f"{self.url}/#owner={self.token}"


def link_file(location: Path | URL) -> Path:
    """Beside an SQLite file. For PostgreSQL it is in the data folder."""
    if isinstance(location, Path):
        return location.with_name(f"{location.name}.owner-link")
    where = location.host or location.query.get("host"), location.port, location.database
    return default_path().with_name(f"{sha256(repr(where).encode()).hexdigest()[:12]}.owner-link")


def kept_link(store: Store, file: Path, url: str) -> OwnerLink:
    """It has the token of the last start, unless that has been ended."""
    before = _read(file)
    if before and any(grant.role == "owner" for grant in store.grants([before.token])):
        link = OwnerLink(url, before.token)
        _write(file, link)
    else:
        grant = Grant.new("owner")
        _write(file, link := OwnerLink(url, grant.token))
        store.add_owner(grant)
    return link


def reset_link(store: Store, file: Path, default_url: str) -> OwnerLink:
    """All earlier ones end, with the tokens that were fetched with them."""
    before, grant = _read(file), Grant.new("owner")
    _write(file, link := OwnerLink(before.url if before else default_url, grant.token))
    store.replace_owner(grant)
    return link


def _read(file: Path) -> OwnerLink | None:
    try:
        url, _, token = file.read_text("utf-8").strip().partition("/#owner=")
    except (FileNotFoundError, UnicodeError):
        return None
    return OwnerLink(url, token) if token else None


def _write(file: Path, link: OwnerLink) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = mkstemp(dir=file.parent, prefix=".")  # Only this user can read it.
        with os.fdopen(handle, "w", encoding="utf-8") as stream:
            print(link, file=stream)
        Path(draft).replace(file)
    except OSError as error:
        raise InputError(f"Cannot keep the owner link in {file}: {error.strerror}.") from None
