"""A clock that moves only when a test moves it."""

import asyncio
import heapq
from contextlib import suppress
from dataclasses import dataclass, field

from twentyfour.host.clock import Clock
from twentyfour.storage.errors import Unreachable


@dataclass(order=True)
class Alarm:
    when: int
    callback: object = field(compare=False)

    def cancel(self):
        self.callback = None


class ManualClock(Clock):
    def __init__(self):
        self.ms = 1_000_000
        self._alarms = []

    def now(self):
        return self.ms

    def epoch_seconds(self):
        return 1_800_000_000 + self.ms // 1000

    def call_at(self, when, callback):
        alarm = Alarm(when, callback)
        heapq.heappush(self._alarms, alarm)
        return alarm

    async def advance(self, ms, database):
        """Ring each alarm at its own time, and let what it started finish before the next."""
        end = self.ms + ms
        await settle(database)
        while self._alarms and self._alarms[0].when <= end:
            alarm = heapq.heappop(self._alarms)
            if alarm.callback:
                self.ms = max(self.ms, alarm.when)
                alarm.callback()
                await settle(database)
        self.ms = end


async def settle(database):
    """Wait until the database has done all that was asked of it, and its callers have run."""
    for _ in range(3):
        await asyncio.sleep(0)
        with suppress(Unreachable):
            await database.read(lambda db: None)
