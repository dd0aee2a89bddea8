"""Work that is done again and again by the host's clock."""

import asyncio
from collections.abc import Callable, Coroutine

from twentyfour.host.clock import Clock, Timer


class Repeater:
    """A turn is skipped if the last one's work is still going on."""

    def __init__(
        self, clock: Clock, every_ms: int, work: Callable[[], Coroutine[None, None, None]]
    ) -> None:
        self._clock, self._every_ms, self._work = clock, every_ms, work
        self._timer: Timer | None = None
        self._working: asyncio.Task[None] | None = None

    def start(self) -> None:
        """Does nothing if it has started already."""
        if self._timer is None:
            self._timer = self._clock.call_at(self._clock.now() + self._every_ms, self._on_timer)

    def hurry(self) -> None:
        """Take the next turn now. Does nothing if it has not started."""
        if self._timer:
            self._timer.cancel()
            self._on_timer()

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def close(self) -> None:
        """Stop, and cancel the work in hand."""
        self.stop()
        if self._working:
            self._working.cancel()

    def _on_timer(self) -> None:
        self._timer = None
        self.start()
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
