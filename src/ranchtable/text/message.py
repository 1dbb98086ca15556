"""A sentence as data, so that each reader gets it in their own language."""

from collections.abc import Sequence

from ranchtable.text.data import Argument, MessageData, Translated

__all__ = ["Argument", "Message", "MessageData", "Translated"]


class Message:
    """A prompt, an event or a reason. `rule` is the id of the rule behind it."""

    def __init__(self, key: str, /, rule: str | None = None, **args: Argument) -> None:
        self.key = key
        self.args = args
        self.rule = rule

    def data(self) -> MessageData:
        args = {k: v.copy() if isinstance(v, (list, dict)) else v for k, v in self.args.items()}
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

    def __reduce__(self) -> tuple[object, ...]:
        return Message, (self.key,), {"key": self.key, "args": self.args, "rule": self.rule}

    def __repr__(self) -> str:
        return f"Message({self.key!r}, rule={self.rule!r}, **{self.args!r})"
