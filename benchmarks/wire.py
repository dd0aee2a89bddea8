"""For the network benchmarks: a server process on loopback, and a client that costs little."""

import asyncio
import os
import re
import struct
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from secrets import token_hex

import aiohttp
import msgspec

import twentyfour

_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A
# As in web/lib/live-socket.js.
_QUIET_SECONDS = 3.5


@contextmanager
def process(*words: str, checkout: Path | None = None) -> Iterator[tuple[int, int]]:
    """Run Python with these words until the block ends. Gives its pid and the port it prints."""
    env = os.environ | ({"PYTHONPATH": str(checkout / "src")} if checkout else {})
    command = [sys.executable, *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as child:
        try:
            yield child.pid, int(re.findall(r":(\d+)", child.stdout.readline())[-1])
        finally:
            child.terminate()


def game_server(folder: Path | str, checkout: Path | None = None):
    """This checkout's, unless another is given."""
    words = "-m", "twentyfour", "serve", "--port", "0", "--data-dir", str(folder)
    return process(*words, checkout=checkout)


async def open_matches(port: int, count: int) -> list[tuple[str, list[str]]]:
    """Each match's id and its two tokens. Both seats have players, so every round is summed up."""
    url = f"http://127.0.0.1:{port}/page/matches"
    # With cookies, each new device would take over the players of the one before.
    jar = aiohttp.DummyCookieJar()
    async with aiohttp.ClientSession(raise_for_status=True, cookie_jar=jar) as http:

        async def one(options: dict) -> tuple[str, list[str]]:
            ada, grace = ({"token": token_hex(24), "name": name} for name in ("Ada", "Grace"))
            wanted = {**ada, "key": token_hex(8), "options": options}
            ticket = await (await http.post(url, json=wanted)).json()
            friend = await (await http.post(f"{url}/{ticket['id']}/join", json=grace)).json()
            return ticket["id"], [ticket["token"], friend["token"]]

        try:
            first = await one(options := {"occupants": ["here", "remote"]})
        except aiohttp.ClientResponseError:
            # An earlier checkout's page asks in this way.
            first = await one(options := {"opponent": "friend"})
        return [first, *await asyncio.gather(*(one(options) for _ in range(count - 1)))]


class Socket(asyncio.Protocol):
    """Just enough WebSocket. aiohttp's client would need more CPU than the server it measures."""

    pong_delay = 0.0

    def __init__(self, on_text: Callable[[bytes], None]) -> None:
        self._on_text = on_text
        self._unread = b""
        self._heard_at = time.monotonic()
        self._opened = asyncio.get_running_loop().create_future()
        self.transport: asyncio.Transport | None = None
        self.closed = asyncio.Event()

    async def open(self, port: int, path: str) -> None:
        loop = asyncio.get_running_loop()
        self.transport, _ = await loop.create_connection(lambda: self, "127.0.0.1", port)
        self.transport.write(
            f"GET {path} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        if b" 101 " not in (reply := await self._opened):
            raise ConnectionError(reply)

    def send(self, message: dict) -> None:
        self._send_frame(_TEXT, msgspec.json.encode(message))

    def ping_when_quiet(self) -> None:
        wait = self._heard_at + _QUIET_SECONDS - time.monotonic()
        if wait <= 0:
            self.send({"type": "ping"})
        if not self.transport.is_closing():
            loop = asyncio.get_running_loop()
            loop.call_later(wait if wait > 0 else _QUIET_SECONDS, self.ping_when_quiet)

    def connection_lost(self, error: Exception | None) -> None:
        self.closed.set()
        if not self._opened.done():
            self._opened.set_result(b"")

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._opened.done():
            if b"\r\n\r\n" not in data:
                self._unread = data
                return
            reply, _, data = data.partition(b"\r\n\r\n")
            self._opened.set_result(reply)
            if b" 101 " not in reply:
                self.transport.abort()
                return
        while len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            kind, payload, data = data[0], data[start : start + size], data[start + size :]
            if kind == _TEXT:
                self._heard_at = time.monotonic()
                self._on_text(payload)
            elif kind == _PING and self.pong_delay:
                loop = asyncio.get_running_loop()
                loop.call_later(self.pong_delay, self._send_frame, _PONG, payload)
            elif kind == _PING:
                self._send_frame(_PONG, payload)
            elif kind == _CLOSE:
                self._send_frame(_CLOSE, payload)
                self.transport.close()
        self._unread = data

    def _send_frame(self, kind: int, payload: bytes) -> None:
        # A mask of zeros leaves the payload as it is.
        if not self.transport.is_closing():
            self.transport.write(struct.pack("BB4x", kind, 0x80 | len(payload)) + payload)


class Card(msgspec.Struct):
    value: int


class Player(msgspec.Struct):
    ready: bool
    connected: bool
    stuck: int | None
    head_start: int


class Slap(msgspec.Struct):
    seat: int
    reaction_ms: int


class View(msgspec.Struct, tag_field="type", tag="view"):
    """The fields that these clients use."""

    phase: str
    deal: int
    table: list[Card]
    players: list[Player]
    slap: Slap | None
    working: str


class Pong(msgspec.Struct, tag_field="type", tag="pong"):
    pass


class Refused(msgspec.Struct, tag_field="type", tag="refused"):
    code: str


_decode = msgspec.json.Decoder(View | Refused | Pong).decode


class Pair:
    """Both players of one match, connected as our page is: they get words, and ping when idle."""

    def __init__(self) -> None:
        self.sockets = [Socket(lambda text, seat=seat: self._hear(seat, text)) for seat in (0, 1)]
        self.views: list[View | None] = [None, None]
        # By seat, when the present cards were first seen.
        self.dealt_at = [0.0, 0.0]
        self.refusals: list[str] = []
        self._waits: list[tuple[Callable[[View], object], tuple[int, ...], asyncio.Future]] = []

    @property
    def view(self) -> View:
        return self.views[0]

    async def sit(self, ports: tuple[int, int], match_id: str, tokens: list[str]) -> None:
        for socket, port, token in zip(self.sockets, ports, tokens, strict=True):
            # Only an earlier checkout needs to be asked for the table's words.
            await socket.open(port, f"/api/v1/matches/{match_id}/socket?words")
            socket.send({"type": "hello", "token": token})
            socket.ping_when_quiet()
        await self.until(lambda view: all(player.connected for player in view.players))

    def until(self, shown: Callable[[View], object], seats=(0, 1)) -> asyncio.Future:
        """Done when each of these seats has such a view."""
        future = asyncio.get_running_loop().create_future()
        self._waits.append((shown, seats, future))
        self._wake()
        return future

    def close(self) -> None:
        for socket in self.sockets:
            socket.transport.close()

    def _hear(self, seat: int, text: bytes) -> None:
        message, before = _decode(text), self.views[seat]
        if isinstance(message, Pong):
            return
        if isinstance(message, Refused):
            self.refusals.append(message.code)
            return
        if before is None or message.deal != before.deal:
            self.dealt_at[seat] = asyncio.get_running_loop().time()
        self.views[seat] = message
        self._wake()

    def _wake(self) -> None:
        for wait in self._waits[:]:
            shown, seats, future = wait
            if all(self.views[seat] and shown(self.views[seat]) for seat in seats):
                self._waits.remove(wait)
                if not future.done():
                    future.set_result(None)


@cache
def steps_for(hand: tuple[int, ...]) -> list[str]:
    """The lines of the easiest solution to this sorted hand, or none."""
    solutions = twentyfour.solve(hand)
    return [str(step) for step in solutions[0].steps] if solutions else []


def percentile(values: list[float], percent: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * percent / 100))]
