"""The rulebooks' Markdown."""

import re

from ranchtable.core.registry import MODES
from tests.support.playing import ROOT

FAMILIES = sorted({mode.family for mode in MODES.values()})


def book_path(book, language="en"):
    return ROOT / "docs" / "rules" / ("" if language == "en" else language) / f"{book}.md"


def book_text(book, language="en"):
    return book_path(book, language).read_text(encoding="utf-8")


def rule_ids(book):
    return re.findall(r"^\*\*([A-Z]\d+) ", book_text(book), re.MULTILINE)
