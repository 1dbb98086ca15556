"""The rulebooks' Markdown."""

import re

from ranchtable.core.registry import MODES
from tests.support.playing import ROOT

# The games that the browser offers, each of which needs its book.
FAMILIES = sorted(
    {mode.family for mode in MODES.values() if (ROOT / "web/src/scenes" / mode.family).is_dir()}
)


def book_path(book, language="en"):
    return ROOT / "docs" / "rules" / ("" if language == "en" else language) / f"{book}.md"


def book_text(book, language="en"):
    return book_path(book, language).read_text(encoding="utf-8")


def rule_ids(book):
    return re.findall(r"^\*\*([A-Z]\d+) ", book_text(book), re.MULTILINE)


def rules_for(family):
    """The ids that a game's messages may name."""
    return {*rule_ids("README"), *(rule_ids(family) if book_path(family).exists() else ())}
