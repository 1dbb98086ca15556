"""Turns a user's file into text, whichever program saved it."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE, BOM_UTF32_BE, BOM_UTF32_LE
from typing import Final, NamedTuple

from ranchtable.core.errors import InputError

UTF_8: Final = "UTF-8"
# What spreadsheets and editors write, by Python's name and by the one that they show.
_ENCODINGS: Final = {
    "utf-8": UTF_8,
    "utf-8-sig": UTF_8,
    **{f"utf-{bits}{end}": f"UTF-{bits}" for bits in (16, 32) for end in ("", "-le", "-be")},
    **{f"cp{page}": f"Windows-{page}" for page in (874, 932, 949, *range(1250, 1259))},
    **{f"cp{page}": f"MS-DOS {page}" for page in (850, 852, 866)},
    "mac-roman": "Mac Roman",
    "gb18030": "GB 18030",
    "big5hkscs": "Big5",
}
# These read the same in every code page, and would drown out the few names that tell them apart.
_PLAIN_WORDS: Final = re.compile(rb'(?<![^\s,;"])[^\0\x80-\xff]*(?:[\s,;"]|\Z)')
# After these marks a letter takes several bytes, some of which may look like a plain word.
_WIDE_MARKS: Final = (BOM_UTF16_BE, BOM_UTF16_LE, BOM_UTF32_BE, BOM_UTF32_LE)


class NotText(InputError):
    """Bytes that are no text in any encoding."""


class Decoded(NamedTuple):
    text: str
    encoding: str  # As people know it.


def decode(data: bytes) -> Decoded:
    """No byte is dropped or replaced, but for a byte-order mark."""
    import chardet  # Workers, which read no files, start faster without it.

    codec = chardet.detect(
        data if data.startswith(_WIDE_MARKS) else _PLAIN_WORDS.sub(b"", data),
        max_bytes=len(data) + 1,
        include_encodings=_ENCODINGS,
        compat_names=False,
    )["encoding"]
    if codec not in _ENCODINGS:
        raise NotText("This is not a text file.")
    try:
        return Decoded(data.decode(codec), _ENCODINGS[codec])
    except UnicodeDecodeError as error:
        raise NotText(
            f"This {_ENCODINGS[codec]} text is damaged or cut off at byte {error.start + 1}."
        ) from None
