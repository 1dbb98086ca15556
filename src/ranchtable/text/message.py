"""A sentence as data, so that each reader gets it in their own language."""

from collections.abc import Sequence
from typing import TypeAlias

from typing_extensions import TypedDict

# Words that come from content and not from a Fluent file, such as a card's name, by language:
# {"en": "Snowflake", "de": "Schneeflocke"}. A reader gets their own language, or else the first.
Translated: TypeAlias = dict[str, str]
Argument: TypeAlias = str | int | bool | list[str] | list[int] | Translated


class MessageData(TypedDict):
    """A Fluent key and its arguments. Those named `seat`, `other` and `seats` are seat numbers."""

    key: str
    args: dict[str, Argument]
    rule: str | None


class Message:
    """A prompt, an event or a reason. `rule` is the id of the rule behind it."""

    __slots__ = ("args", "key", "rule")

    def __init__(self, key: str, /, rule: str | None = None, **args: Argument) -> None:
        self.key = key
        self.args = args
        self.rule = rule

    def data(self) -> MessageData:
        args = {k: v.copy() if isinstance(v, list | dict) else v for k, v in self.args.items()}
        return {"key": self.key, "args": args, "rule": self.rule}

    def render(self, language: str = "en", names: Sequence[str] = ()) -> str:
        # Imported here so that a simulation, which renders nothing, never loads Fluent.
        from ranchtable.text.catalogue import Translator

        return Translator(language, names).say(self.data())

    def __str__(self) -> str:
        """For programmers, so it may quote notation. `render` is for players."""
        from ranchtable.text.catalogue import Translator

        return Translator("en", technical=True).say(self.data()) + (
            f" (rule {self.rule})" if self.rule else ""
        )

    def __repr__(self) -> str:
        return f"Message({self.key!r}, rule={self.rule!r}, **{self.args!r})"
