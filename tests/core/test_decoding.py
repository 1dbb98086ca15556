import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ranchtable.core.files.decoding import NotText, decode
from ranchtable.core.record import MAX_BYTES

MARKED = {"utf-8-sig": "UTF-8", "utf-16": "UTF-16", "utf-32": "UTF-32"}
UNICODE = {"utf-8": "UTF-8", **MARKED}
LOOK_LIKE_SOMETHING_ELSE = [
    "Max+AOQ-Moritz",
    "~{<:Ky2;S{#,~}",
    "# coding: latin-1, für alle\nname = 'Möhre'",
    '<meta charset="koi8-r">ö',
    "OTTO Müller,horse\n",
    "MZ Möhre,horse\n",
    "Ã¤",
    "上上不\n上",
    "\U00010d09",  # In UTF-32, its bytes begin with a tab and a carriage return.
]


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["", "a", "ä", "马", "{}", "x = 1\n", *LOOK_LIKE_SOMETHING_ELSE])
def test_unicode_is_read_right_however_short_or_odd(text, encoding):
    assert decode(text.encode(encoding)) == (text, UNICODE[encoding])


@settings(max_examples=300)
@given(
    st.text(st.characters(exclude_categories=["C"]) | st.sampled_from("\r\n\t,a上不")),
    st.sampled_from(list(UNICODE)),
)
def test_any_unicode_is_read_right(text, encoding):
    assert decode(text.encode(encoding)).text == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "cp850", "mac_roman"])
def test_one_name_at_the_end_of_the_largest_file_counts(encoding):
    text = '"0: pass",\n' * (MAX_BYTES // 11 - 5) + '"name": "Jörg Müller"\n'
    assert decode(text.encode(encoding)).text[-24:] == text[-24:]


def test_one_letter_at_the_end_of_the_longest_line_counts():
    assert decode(b"x" * (MAX_BYTES - 2) + "ä".encode()).text[-2:] == "xä"


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "Möhre Süß".encode()[:-1], "Möhre".encode("utf-16")[:-1]],
)
def test_what_cannot_be_read_whole_is_refused(data):
    with pytest.raises(NotText):
        decode(data)
