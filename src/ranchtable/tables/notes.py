"""What is said at a table beside the game: chat, and announcements about its seats."""

from datetime import datetime
from typing import Final, Literal, TypeAlias

from typing_extensions import TypedDict

NoteKind: TypeAlias = Literal[
    "chat", "joined", "moved", "reissued", "stood_in", "returned", "rematch", "hint"
]

# Of chat, of hints and of announcements each, so that no flood pushes an announcement out.
KEPT_NOTES: Final = 200


class Note(TypedDict):
    """`seat` is None for a spectator's chat. Only chat has a `text`."""

    number: int
    kind: NoteKind
    seat: int | None
    name: str
    text: str
    at: datetime
