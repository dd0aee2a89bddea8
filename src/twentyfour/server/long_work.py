"""Work that is too long to do between two live actions: reviews and worksheets.

It runs on a thread while it holds this lock. Threads share one interpreter, so each further one
at work would take a further share of the time from the event loop.
"""

import asyncio

from aiohttp import web

LONG_WORK = web.AppKey("long_work", asyncio.Lock)
