"""What an action brought about, as each seat may learn it."""

from __future__ import annotations

from ranchtable.core.build import mypyc_attr
from ranchtable.text.message import Argument, Message, MessageData


@mypyc_attr(serializable=True, acyclic=True)
class Event:
    """Everybody learns the message. The seats in `seen_by` get `secret` laid over its arguments.

    So all logs have the same length, and a missing line tells nobody anything.
    """

    def __init__(
        self,
        earlier: Event | None,
        message: Message,
        secret: dict[str, Argument] | None = None,
        seen_by: tuple[int, ...] = (),
    ) -> None:
        self.earlier = earlier  # Of the same action. A chain is cheaper than a list, and shared.
        self.message = message
        self.secret = secret
        self.seen_by = seen_by

    def told_to(self, seat: int | None) -> MessageData:
        return self.revealed() if seat in self.seen_by else self.message.data()

    def revealed(self) -> MessageData:
        told = self.message.data()
        told["args"].update(self.secret or {})
        return told
