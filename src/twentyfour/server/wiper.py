"""Chooses when to rebuild a large database file after a deletion. A rebuild stops all play."""

from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import web

from twentyfour.host.clock import Clock
from twentyfour.host.repeater import Repeater
from twentyfour.server.context import APPLICATION
from twentyfour.storage.database import Database
from twentyfour.storage.errors import StorageError

LOOK_EVERY_MS = 30_000
# A rebuild takes about 1/500 of this, so rebuilds stop play for at most 0.2% of the time.
WAIT_MS_A_MEGABYTE = 10_000


class Wiper:
    """Waits for a quiet moment, but only for so long, or a busy server would keep deleted names."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock
        self._rows_changed = 0
        self._rebuild_by: int | None = None
        self._looking = Repeater(clock, LOOK_EVERY_MS, self._look)
        self._looking.start()

    async def close(self) -> None:
        """Wipes once more, so that a stopped server's file holds nothing that was deleted."""
        self._looking.close()
        with suppress(StorageError):
            await self._database.wipe(may_hold_up_play=True)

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
