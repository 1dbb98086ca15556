import re

import pytest
from fluent.syntax import ast, parse

from ranchtable.text.catalogue import LANGUAGES, Translator, fluent_files
from tests.support.playing import ROOT


def variables_by_key(language):
    messages = {}
    for path in fluent_files(language):
        source = path.read_text(encoding="utf-8")
        for entry in parse(source).body:
            assert not isinstance(entry, ast.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in messages, f"{entry.id.name} is there twice"
                text = source[entry.span.start : entry.span.end]
                messages[entry.id.name] = set(re.findall(r"\$([a-z_]+)", text))
    return messages


def test_german_and_english_have_the_same_messages_with_the_same_arguments():
    assert variables_by_key("de") == variables_by_key("en")


@pytest.mark.parametrize(
    ("files", "use"),
    [
        ("src/**/*.py", r"(?:Message|say|told)\(\s*\"([a-z-]+)\"[,)]"),
        ("web/src/**/*.ts*", r"\b(?:t|message)\(\s*\"([a-z-]+)\"[,)]"),
    ],
)
def test_every_key_that_the_code_names_exists(files, use):
    used = {key for path in ROOT.glob(files) for key in re.findall(use, path.read_text("utf-8"))}
    assert len(used) > 50
    assert used - variables_by_key("en").keys() == set()


def test_numbers_and_lists_follow_the_language_and_names_stay_text():
    en, de = (Translator(language, ["{ $x }", "[b]Ben"]) for language in LANGUAGES)
    assert en("abilene-paid", seat=0, other=1, amount=1500) == "{ $x } pays [b]Ben $1,500."
    assert de("abilene-paid", seat=0, other=1, amount=1500) == "{ $x } zahlt 1.500\xa0$ an [b]Ben."
    assert de("log-winners", seats=[0, 1], count=2) == "{ $x } und [b]Ben teilen sich den Sieg!"
