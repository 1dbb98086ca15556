"""What the Fluent files do with a message's arguments, read from their syntax."""

import re
from collections import defaultdict
from functools import cache

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from ranchtable.text.catalogue import fluent_files


@cache
def messages(language):
    found = {}
    for path in fluent_files(language):
        for entry in parse(path.read_text(encoding="utf-8"), with_spans=False).body:
            assert not isinstance(entry, ast.Junk), f"{path.name}: {entry.content}"
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found, f"{entry.id.name} is there twice"
                found[entry.id.name] = entry
    return found


class Usage(Visitor):
    """All that a player can get to read of one message, with the messages that it refers to."""

    def __init__(self, language):
        self._language = language
        self.words = []
        self.printed = set()
        self.variants = defaultdict(set)  # Of the arguments that choose between wordings.

    @property
    def arguments(self):
        return self.printed | self.variants.keys()

    def visit_TextElement(self, node):  # noqa: N802
        self.words += re.findall(r"[^\W\d]+", node.value)

    def visit_VariableReference(self, node):  # noqa: N802
        self.printed.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        self.visit(messages(self._language)[node.id.name].value)

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = {getattr(variant.key, "name", None) for variant in node.variants}
        if isinstance(node.selector, ast.VariableReference):
            self.variants[node.selector.id.name] |= keys
        self.visit(node.variants)


@cache
def usage(key, language):
    found = Usage(language)
    found.visit(messages(language)[key].value)
    return found
