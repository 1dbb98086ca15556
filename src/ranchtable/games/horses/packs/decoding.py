"""Turns a file's bytes into text, whichever program saved it."""

import json
import re
from typing import Final

from ranchtable.games.horses.packs.findings import Place

# Windows, and Excel's "CSV (Macintosh)" and "CSV (MS-DOS)". None of them says which it is.
_CODE_PAGES: Final = ("cp1252", "mac_roman", "cp850")
_LIKELY: Final = re.compile("(?<![a-z])[ÄÖÜ„]|[äöüßéèáíóñ’“”–]")


def decode(data: bytes, place: Place) -> str | None:
    """The text, with plain line ends."""
    encoding = json.detect_encoding(data)  # It knows byte-order marks, and UTF-16 without one.
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        pages = _CODE_PAGES if encoding == "utf-8" else (encoding,)
        readings = (data.decode(page, errors="replace") for page in pages)
        text = max(readings, key=lambda reading: len(_LIKELY.findall(reading)))
    text = text.rstrip("\0\x1a")
    if "\0" in text:
        place.problem("pack-not-text")
        return None
    return re.sub("\r{1,2}\n|\r", "\n", text)
