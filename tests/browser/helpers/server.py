"""The real server on a thread of its own, under a clock that the test moves."""

import asyncio
import threading
from random import Random
from typing import NamedTuple

from tests.app.rig import until
from tests.clock import ManualClock, settle
from tests.server.relay import Relay
from twentyfour.game.live.clocks import PROMPT_MS
from twentyfour.host.host import Host
from twentyfour.server.app import make_app
from twentyfour.server.context import Site
from twentyfour.server.net import addresses
from twentyfour.server.net.listener import Listener
from twentyfour.server.sockets import CLIENTS
from twentyfour.storage.engines.sqlite.thread_worker import open_database


class Reply(NamedTuple):
    path: str
    status: int
    size: int


class Server:
    def __init__(self, folder, seed=24):
        self.folder, self.port, self.site = folder, 0, Site()
        self.replies = []
        # How many links the test has stalled, which are not waited for.
        self.stalled = 0
        self.relay = None
        self.rng = Random(seed)
        self.clock = ManualClock()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ports(self):
        return [self.port, self.relay.port] if self.relay else [self.port]

    def open_relay(self):
        self.relay = self.run(Relay(self.port).open())
        return self.relay.url

    def stall(self):
        self.stalled = 1
        self.run(self.relay.stall())

    def resume(self, losing_packets=False):
        self.stalled = 0
        self.run(self.relay.cut() if losing_packets else self.relay.resume())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def start(self):
        self.run(self._start())

    def stop(self):
        self.run(self._stop())

    def restart(self, site=None):
        self.stop()
        self.site = site or self.site
        self.start()

    def offer_network(self, url):
        """What "Let other devices join" will make the address, with no real network."""

        async def turn_on():
            self.site.loopback_only, self.site.lan_urls = False, lambda: [url]

        self.site.network_switch = turn_on

    def close(self):
        if self.relay:
            self.run(self.relay.close())
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def advance(self, ms):
        self.run(self._advance(ms))

    async def _advance(self, ms):
        # A little at a time, so that the browsers can answer each ping promptly.
        for done in range(0, ms, PROMPT_MS):
            await self.clock.advance(min(PROMPT_MS, ms - done), self.database)
            await until(self._has_heard_everyone)
        await settle(self.database)

    def _has_heard_everyone(self):
        clients = self._app[CLIENTS]
        return sum(bool(each._overdue) and not each.is_closing for each in clients) <= self.stalled

    async def _note_reply(self, request, response):
        self.replies.append(Reply(request.path, response.status, response.content_length or 0))

    async def _start(self):
        self.database = open_database(self.folder)
        self.host = Host(self.database, self.clock, self.rng)
        self._app = make_app(self.host, self.site)
        self._app.on_response_prepare.append(self._note_reply)
        socket = addresses.listen("127.0.0.1", [self.port])
        self.port = socket.getsockname()[1]
        self._listener = Listener(self._app, socket)
        await self._listener.open()

    async def _stop(self):
        self.host.close()
        await self._listener.close()
        self.database.close()
