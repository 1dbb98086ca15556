"""What a table does by itself: bots' turns, draws and forced moves."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Final

from ranchtable.tables.audience import Audience
from ranchtable.tables.match import Refused
from ranchtable.tables.storage.errors import StorageError
from ranchtable.text.message import Message

RETRY_SECONDS: Final = 2
# Longer than a bot thinks.
STAND_BY_SECONDS: Final = 3

logger = logging.getLogger(__name__)


class Autoplay:
    """`step` lands one entry, or returns False. Each screen shows them at its own pace."""

    def __init__(self, step: Callable[[], Awaitable[bool]], audience: Audience) -> None:
        self._step: Callable[[], Awaitable[bool]] | None = step
        self._audience = audience
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def is_busy(self) -> bool:
        return self.is_standing_by() or (self._task is not None and not self._task.done())

    def is_standing_by(self) -> bool:
        return self._timer is not None

    def start(self) -> None:
        self.stand_down()
        if not self.is_busy():
            self._task = asyncio.create_task(self._run())

    def stand_by(self) -> None:
        """The process that has moved last plays on. If it falls silent, this one takes over."""
        self.stand_down()
        self._timer = asyncio.get_running_loop().call_later(STAND_BY_SECONDS, self.start)

    def stand_down(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def close(self) -> None:
        """Lets go of the table, whose memory is then free without a garbage collection."""
        self.stand_down()
        self._step = None

    async def _run(self) -> None:
        while self._step is not None:
            try:
                if not await self._step():
                    return
            except Refused:
                return
            except StorageError as error:
                self._audience.warn(error.reported())
                if not self._audience:
                    return
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                logger.exception("A bot or a draw has failed")
                self._audience.warn(Message("refused-broken"))
                return
