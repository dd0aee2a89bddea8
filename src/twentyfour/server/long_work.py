"""Work that can take too long to do between two live actions.

It runs on a thread while it holds this lock. Threads share one interpreter, so each further one
at work would take a further share of the time from the event loop.
"""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from aiohttp import web

LONG_WORK = web.AppKey("long_work", asyncio.Lock)

T = TypeVar("T")


async def off_the_loop(request: web.Request, work: Callable[..., T], *arguments: object) -> T:
    async with request.app[LONG_WORK]:
        return await asyncio.to_thread(work, *arguments)
