"""Work that can take too long to do between two live actions.

It runs on a thread. Threads share one interpreter, so each further one at work would take a
further share of the time from the event loop. Hence two queues, each served one job at a time:
short jobs never wait behind long ones.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import TypeVar

from aiohttp import web

T = TypeVar("T")


class WorkQueues:
    def __init__(self) -> None:
        self.short, self.long = asyncio.Lock(), asyncio.Lock()


WORK_QUEUES = web.AppKey("work_queues", WorkQueues)


async def off_the_loop(request: web.Request, work: Callable[..., T], *arguments: object) -> T:
    """For a few milliseconds' work, such as judging one answer."""
    async with _turn(request, request.app[WORK_QUEUES].short):
        return await asyncio.to_thread(work, *arguments)


async def long_job(request: web.Request, work: Callable[..., T], *arguments: object) -> T:
    """For work that grows with what is asked for, such as a worksheet."""
    async with long_turn(request):
        return await asyncio.to_thread(work, *arguments)


def long_turn(request: web.Request) -> AbstractAsyncContextManager[None]:
    """A place in the long queue, for a job that finds its own thread, as a long read does."""
    return _turn(request, request.app[WORK_QUEUES].long)


@asynccontextmanager
async def _turn(request: web.Request, queue: asyncio.Lock) -> AsyncIterator[None]:
    async with queue:
        if request.transport is None:
            raise ConnectionResetError("The client hung up while it waited.")
        yield
