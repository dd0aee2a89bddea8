"""TCP connections: how many are let in, and how long one may stay without playing.

asyncio's own server accepts until the process has no files left, and aiohttp waits for ever for
a request's body or for a client to read its reply.
"""

import asyncio
import logging
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import cast

from aiohttp import web
from aiohttp.abc import AbstractAccessLogger
from aiohttp.http import HttpProcessingError

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host.clock import Clock, Timer
from twentyfour.host.internal_errors import log_internal_error
from twentyfour.server.context import APPLICATION, SITE
from twentyfour.server.net.addresses import listen
from twentyfour.server.net.middleware import counted_as, is_own_proxy, refusal_reply

REQUEST_WITHIN_MS = 30_000
_KEEP_ALIVE_SECONDS = 15
_ACCEPTED_AT_ONCE = 64
_CLIENTS_OWN_FAULT = (HttpProcessingError, web.RequestPayloadError, ConnectionError)


class Listener:
    """Serves the app on a listening socket from `open` to `close`."""

    def __init__(self, app: web.Application, listening: socket.socket) -> None:
        self._app, self._socket = app, listening
        app.on_response_prepare.append(_lift_deadline_of_socket)
        self._runner = web.AppRunner(
            app,
            shutdown_timeout=1,
            keepalive_timeout=_KEEP_ALIVE_SECONDS,
            auto_decompress=False,
            # Deadlines and heartbeats do its job, and on macOS it raises if the peer has reset.
            tcp_keepalive=False,
            access_log_class=_AfterReply,
            logger=_OwnFaultsOnly(__name__, logging.ERROR),
        )
        self._starting: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        await self._runner.setup()
        server = self._server = cast(web.Server, self._runner.server)
        server.request_handler = partial(_refuse_unreadable_header, server.request_handler)
        self._start_accepting()

    @property
    def address(self) -> tuple[str, int]:
        host, port, *_ = self._socket.getsockname()
        return host, port

    async def move_to(self, host: str) -> None:
        """Listen there, on the same port. Open connections stay. A Refusal changes nothing."""
        old_host, port = self.address
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        # Linux will not listen on every interface while one of them has the port.
        self._socket.close()
        try:
            self._socket = listen(host, [port])
        except Refusal:
            self._socket = listen(old_host, [port])
            raise
        finally:
            self._start_accepting()

    async def close(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting, *self._starting])
        self._socket.close()
        await self._runner.cleanup()

    def _start_accepting(self) -> None:
        self._socket.setblocking(False)
        self._accepting = asyncio.create_task(self._accept())

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                self._admit(*await loop.sock_accept(self._socket))
                # uvloop would take one client for each turn of the loop, too few when it is busy.
                with suppress(BlockingIOError):
                    for _ in range(_ACCEPTED_AT_ONCE):
                        self._admit(*self._socket.accept())
            except OSError:
                # The client gave up first, or the whole system is short of files.
                await asyncio.sleep(0.05)
            # With clients queueing, `sock_accept` never gives way by itself.
            await asyncio.sleep(0)

    def _admit(self, peer: socket.socket, host_and_port: tuple[str, int]) -> None:
        address = host_and_port[0]
        # Everyone comes from the proxy's address, so only the total can be held against it.
        who = None if is_own_proxy(self._app[SITE], address) else counted_as(address)
        connections = self._app[APPLICATION].limiters.connections
        try:
            connections.acquire(who)
        except Refusal as refusal:
            _reject(peer, refusal)
            return
        task = asyncio.create_task(self._start(peer, lambda: connections.release(who)))
        self._starting.add(task)
        task.add_done_callback(self._starting.discard)

    async def _start(self, peer: socket.socket, on_close: Callable[[], None]) -> None:
        connection = _Connection(self._server(), self._app[APPLICATION].host.clock, on_close)
        try:
            await asyncio.get_running_loop().connect_accepted_socket(lambda: connection, peer)
        except OSError:
            peer.close()
            connection.release()


class _Connection(asyncio.Protocol):
    """Passes everything on to aiohttp's protocol, and cuts off a request that takes too long."""

    def __init__(self, http: asyncio.Protocol, clock: Clock, on_close: Callable[[], None]) -> None:
        self._http, self._clock = http, clock
        self._on_close: Callable[[], None] | None = on_close
        self._deadline: Timer | None = None
        # Every frame comes this way, so it goes to aiohttp with no call in between.
        self.data_received = http.data_received  # type: ignore[method-assign]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._http.connection_made(transport)
        self.set_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self.release()
        self._http.connection_lost(exc)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def set_deadline(self) -> None:
        self.lift_deadline()
        cut_off_at = self._clock.now() + REQUEST_WITHIN_MS
        self._deadline = self._clock.call_at(cut_off_at, self._transport.abort)

    def lift_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()

    def release(self) -> None:
        """A connection that fails as it starts may be reported twice."""
        self.lift_deadline()
        on_close, self._on_close = self._on_close, None
        if on_close:
            on_close()


def _connection_of(request: web.BaseRequest) -> _Connection | None:
    return cast(_Connection, request.transport.get_protocol()) if request.transport else None


async def _lift_deadline_of_socket(request: web.Request, response: web.StreamResponse) -> None:
    """A WebSocket has a heartbeat instead."""
    if isinstance(response, web.WebSocketResponse) and (connection := _connection_of(request)):
        connection.lift_deadline()


class _AfterReply(AbstractAccessLogger):
    """Logs nothing. It is aiohttp's hook for a reply that has gone out in full."""

    def log(self, request: web.BaseRequest, response: web.StreamResponse, time: float) -> None:
        if connection := _connection_of(request):
            connection.set_deadline()


class _OwnFaultsOnly(logging.Logger):
    """aiohttp would log a traceback for a malformed request, with whatever the client sent."""

    def handle(self, record: logging.LogRecord) -> None:
        error = record.exc_info and record.exc_info[1]
        if isinstance(error, Exception) and not isinstance(error, _CLIENTS_OWN_FAULT):
            log_internal_error(error)


async def _refuse_unreadable_header(
    handle: Callable[[web.BaseRequest], Awaitable[web.StreamResponse]], request: web.BaseRequest
) -> web.StreamResponse:
    """aiohttp reads `Expect` before any middleware runs, and raises if it is not text."""
    try:
        return await handle(request)
    except UnicodeError:
        refusal = refusal_reply(Refusal("bad_message", t("A header cannot be read.")))
        refusal.force_close()
        return refusal


def _reject(peer: socket.socket, refusal: Refusal) -> None:
    reply = refusal_reply(refusal)
    body = reply.body
    assert isinstance(body, bytes)
    head = (
        f"HTTP/1.1 {reply.status} {reply.reason}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\nConnection: close\r\n\r\n"
    )
    with peer, suppress(OSError):
        peer.setblocking(False)
        peer.send(head.encode() + body)
        # Closing with the request unread would reset the link, and could lose the reply.
        peer.recv(65_536)
