import re

import pytest

from ranchtable.core.registry import MODES
from tests.support.playing import ROOT


@pytest.mark.parametrize("book", ["README", *sorted({mode.family for mode in MODES.values()})])
def test_every_rule_has_a_test_that_names_it(book):
    text = (ROOT / "docs" / "rules" / f"{book}.md").read_text(encoding="utf-8")
    rules = re.findall(r"^\*\*([A-Z])(\d+)\b", text, re.MULTILINE)
    assert [int(number) for _, number in rules] == list(range(1, len(rules) + 1))
    assert rules

    sources = (path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    named = {
        word for s in sources for n in re.findall(r"def (test_\w+)", s) for word in n.split("_")
    }
    assert [letter + n for letter, n in rules if f"{letter.lower()}{n}" not in named] == []
