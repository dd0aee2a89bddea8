"""When a running server rebuilds a large file after a deletion, which holds up every move."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import web

from twentyfour.host.clock import Clock
from twentyfour.server.context import APPLICATION
from twentyfour.storage.database import Database
from twentyfour.storage.errors import StorageError

LOOK_EVERY_MS = 30_000
# A rebuild takes about a five-hundredth of this, which is the most that play can lose to them.
WAIT_MS_A_MEGABYTE = 10_000


class Wiper:
    """It waits for a lull. But a server that is never quiet must not keep a deleted name."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._rows_changed = 0
        self._rebuild_by: int | None = None
        self._looking: asyncio.Task[None] | None = None
        self._timer = clock.call_at(clock.now() + LOOK_EVERY_MS, self._tick)

    async def close(self) -> None:
        """Once play has stopped, so that nothing deleted lies in a file that is left alone."""
        self._timer.cancel()
        if self._looking:
            self._looking.cancel()
        with suppress(StorageError):
            await self._database.wipe(may_hold_up_play=True)

    def _tick(self) -> None:
        self._timer = self._clock.call_at(self._clock.now() + LOOK_EVERY_MS, self._tick)
        if self._looking is None or self._looking.done():
            self._looking = asyncio.create_task(self._look())

    async def _look(self) -> None:
        database, now = self._database, self._clock.now()
        # The database has logged the trouble, and the next look will try again.
        with suppress(StorageError):
            await database.expire_copies(self._clock.epoch_seconds())
            before, self._rows_changed = self._rows_changed, await database.rows_changed()
            is_due = self._rebuild_by is not None and now >= self._rebuild_by
            if may_hold_up_play := is_due or self._rows_changed == before:
                self._rebuild_by = None
            size = await database.wipe(may_hold_up_play)
            if not size:
                self._rebuild_by = None
            elif self._rebuild_by is None:
                self._rebuild_by = now + size * WAIT_MS_A_MEGABYTE // 2**20


async def keep_wiping(app: web.Application) -> AsyncIterator[None]:
    host = app[APPLICATION].host
    wiper = Wiper(host.database, host.clock)
    yield
    await wiper.close()
