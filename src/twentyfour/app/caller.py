"""What every request is given: the application, and what the front end knows of who is asking."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, NamedTuple, TypeVar

from twentyfour.app.limits import Limiters, Limits
from twentyfour.app.messages import broke_off
from twentyfour.host.host import Host
from twentyfour.host.school.school import School
from twentyfour.locales import ENGLISH, Language

T = TypeVar("T")


async def run_inline(work: Callable[..., T], *arguments: object) -> T:
    return work(*arguments)


class Application:
    """Make it inside the running event loop."""

    def __init__(
        self,
        host: Host,
        limits: Limits,
        run_job: Callable[..., Awaitable[Any]] = run_inline,
        keep_awake: Callable[[bool], None] = lambda wanted: None,
        staff_key: str = "",
    ) -> None:
        """`run_job` does work that is too slow for the event loop. A server uses a thread."""
        self.host, self.school, self.run_job = host, School(host, keep_awake), run_job
        self.limiters = Limiters(limits, host.clock)
        # If there is one, only those who know it can make a class.
        self.staff_key = staff_key
        # Threads share one interpreter, so each busy one slows live play. Hence only two jobs run
        # at once, one from each queue, and a short job never waits behind a long one.
        self.short_jobs, self.long_jobs = asyncio.Lock(), asyncio.Lock()


class Place(NamedTuple):
    """Where the application can be reached."""

    own_url: str = ""
    # Empty if no other device could reach it just now.
    url_for_others: str = ""
    lets_others_in: bool = False


class Caller:
    """By default, someone at the device that runs the application. A server subclasses it."""

    def __init__(
        self,
        app: Application,
        language: Language = ENGLISH,
        address: str = "",
        bearer_token: str | None = None,
    ) -> None:
        """Limits are counted against `address`."""
        self.host, self.school, self.limiters = app.host, app.school, app.limiters
        self.database, self.run_job, self._app = app.host.database, app.run_job, app
        self.staff_key = app.staff_key
        self.language, self.address, self.bearer_token = language, address, bearer_token

    def place(self) -> Place:
        return Place()

    def network_switch(self) -> Callable[[], Awaitable[None]] | None:
        """What lets other devices join, if there is such a thing and this caller may use it."""
        return None

    def has_left(self) -> bool:
        return False

    def device_key(self, shown: str) -> str:
        """The key of the device that shows this one."""
        return shown

    def kept_key(self, site: str) -> str:
        """The device key last given to `keep_key`, if the front end keeps one."""
        return ""

    def keep_key(self, site: str, key: str) -> None:
        pass

    def now(self) -> int:
        """In seconds since 1970."""
        return self.host.clock.epoch_seconds()

    async def short_job(self, work: Callable[..., T], *arguments: object) -> T:
        """For a few milliseconds' work, such as judging one answer."""
        async with self._turn(self._app.short_jobs):
            result: T = await self.run_job(work, *arguments)
        return result

    async def long_job(self, work: Callable[..., T], *arguments: object) -> T:
        """For work that grows with what is asked for, such as a worksheet."""
        async with self.long_turn():
            result: T = await self.run_job(work, *arguments)
        return result

    def long_turn(self) -> AbstractAsyncContextManager[None]:
        """A place in the queue of long jobs, for a long read of the database."""
        return self._turn(self._app.long_jobs)

    @asynccontextmanager
    async def _turn(self, queue: asyncio.Lock) -> AsyncIterator[None]:
        async with queue:
            if self.has_left():
                raise broke_off()
            yield
