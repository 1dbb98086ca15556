"""A message as it is sent and stored."""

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
