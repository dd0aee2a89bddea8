"""A real server on a loopback port with a manual clock, and players that talk to it."""

import asyncio
import socket
from contextlib import asynccontextmanager, closing, suppress
from random import Random

import aiohttp

from tests.app.rig import Rig, Screen, until
from tests.clock import ManualClock
from twentyfour.host.host import Host
from twentyfour.server.app import make_app
from twentyfour.server.context import APPLICATION
from twentyfour.server.net.listener import Listener
from twentyfour.storage.engines.choosing import open_database


class Player(Screen):
    def __init__(self, socket, match_id=None, token=None):
        super().__init__(match_id, token)
        self.socket = socket
        # Those that are left for the test to answer, with `autoping=False`.
        self.pings = []
        self._pongs = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    @classmethod
    async def connect(cls, http, url, match_id, token=None, **options):
        socket = await http.ws_connect(f"{url}/api/v1/matches/{match_id}/socket", **options)
        player = cls(socket, match_id, token)
        if token is not None:
            await player.send("hello", token=token)
        return player

    @property
    def is_open(self):
        return not self._reading.done()

    async def send(self, kind, **fields):
        """Returns once the server has dealt with it, or has closed the socket."""
        with suppress(ConnectionError):
            await self.socket.send_json({"type": kind, **fields})
        await self.catch_up()

    async def catch_up(self):
        # The server answers in order, so the pong comes after all that it has sent before.
        if self.is_open:
            with suppress(ConnectionError):
                await self.socket.send_json({"type": "ping"})
            await asyncio.wait_for(self._pongs.get(), 20)

    async def closed_with(self):
        await asyncio.wait_for(self._reading, 20)
        return self._close_code

    async def _read(self):
        while (frame := await self.socket.receive()).type.name in ("TEXT", "PING"):
            message = frame.json() if frame.type.name == "TEXT" else {"type": None}
            if frame.type.name == "PING":
                self.pings.append(frame.data)
            elif message["type"] == "pong":
                self._pongs.put_nowait(True)
            else:
                self.read(message)
        self._close_code = frame.data if frame.type.name == "CLOSE" else None
        self._pongs.put_nowait(False)


class Server(Rig):
    def __init__(self, app, listener, http):
        super().__init__(app[APPLICATION])
        self.listener, self.port, self.http = listener, listener.address[1], http
        self.url = f"http://127.0.0.1:{self.port}"

    async def ask(self, method, path, **options):
        async with self.http.request(method, self.url + path, **options) as response:
            return response.status, await response.json()

    async def talk(self, path, match_id, token, **options):
        player = Player(await self.http.ws_connect(self.url + path, **options), match_id, token)
        self.players.append(player)
        if token is not None:
            await player.send("hello", token=token)
        return player

    async def drop(self, player):
        before = self.limiters.sockets.total
        await player.socket.close()
        await until(lambda: self.limiters.sockets.total < before)

    async def wait(self, ms=0):
        """Move the clock on, in steps short enough for the players to keep their heartbeat."""
        for step in [4_000] * (ms // 4_000) + [ms % 4_000]:
            await self.host.clock.advance(step, self.host.database)
            await asyncio.gather(*(player.catch_up() for player in self.players))

    @asynccontextmanager
    async def raw(self, data=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(data)
        try:
            yield reader, writer
        finally:
            writer.transport.abort()


@asynccontextmanager
async def running(place, site=None, limits=None, keep_days=None):
    listening = socket.create_server(("127.0.0.1", 0), backlog=512)
    with closing(open_database(place)) as database:
        host = Host(database, ManualClock(), Random(24), keep_days)
        app = make_app(host, site, limits)
        listener = Listener(app, listening)
        await listener.open()
        connector = aiohttp.TCPConnector(force_close=True, limit=0)
        async with aiohttp.ClientSession(connector=connector) as http:
            try:
                yield Server(app, listener, http)
            finally:
                host.close()
                await listener.close()
