"""The real server on a thread of its own, under a clock that the test moves."""

import asyncio
import threading
import time
from random import Random

from aiohttp import web

from tests.clock import ManualClock
from twentyfour.host.host import Host
from twentyfour.server.app import make_app
from twentyfour.server.context import Site
from twentyfour.storage.database import Database


class Server:
    def __init__(self, folder, seed=24):
        self.folder, self.port, self.site = folder, 0, Site()
        self.rng = Random(seed)
        self.clock = ManualClock()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def start(self):
        self.run(self._start())

    def stop(self):
        self.run(self._stop())

    def close(self):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def advance(self, ms):
        # A second at a time, so that the browser can answer the heartbeat in between.
        for done in range(0, ms, 1000):
            self.run(self.clock.advance(min(1000, ms - done), self.database))
            time.sleep(0.02)

    async def _start(self):
        self.database = Database(self.folder)
        self.host = Host(self.database, self.clock, self.rng)
        self._runner = web.AppRunner(make_app(self.host, self.site), shutdown_timeout=0.2)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]

    async def _stop(self):
        self.host.close()
        await self._runner.cleanup()
        self.database.close()
