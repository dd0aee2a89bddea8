"""TCP connections: how many are let in, and how long one may stay without playing.

asyncio's own server accepts until the process has no files left, and aiohttp waits for ever for
a request's body or for a client to read its reply. aiohttp does not promise to keep the
methods that `_HttpProtocol` overrides, so pyproject.toml holds it to the minor version tested.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiohttp import web
from aiohttp.http import HttpProcessingError

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host.internal_errors import log_internal_error
from twentyfour.server.context import APPLICATION, SITE
from twentyfour.server.net.middleware import counted_as, is_own_proxy, refusal_reply

REQUEST_WITHIN_MS = 30_000
_KEEP_ALIVE_SECONDS = 15
_ACCEPTED_AT_ONCE = 64
_CLIENTS_OWN_FAULT = (HttpProcessingError, web.RequestPayloadError, ConnectionError)


class Listener:
    """Serves the app on a listening socket from `open` to `close`."""

    def __init__(self, app: web.Application, listening: socket.socket) -> None:
        self._app, self._socket = app, listening
        self._runner = web.AppRunner(app, shutdown_timeout=1)
        self._starting: set[asyncio.Task[None]] = set()

    async def open(self) -> None:
        await self._runner.setup()
        self._socket.setblocking(False)
        self._accepting = asyncio.create_task(self._accept())

    async def close(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting, *self._starting])
        self._socket.close()
        await self._runner.cleanup()

    async def _accept(self) -> None:
        loop = asyncio.get_running_loop()
        while True:
            try:
                for _ in range(_ACCEPTED_AT_ONCE):
                    peer, (address, *_) = await loop.sock_accept(self._socket)
                    self._admit(peer, address)
            except OSError:
                # The client gave up first, or the whole system is short of files.
                await asyncio.sleep(0.05)
            # With clients queueing, `sock_accept` never gives way by itself.
            await asyncio.sleep(0)

    def _admit(self, peer: socket.socket, address: str) -> None:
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
        try:
            await asyncio.get_running_loop().connect_accepted_socket(
                lambda: _HttpProtocol(self._runner, on_close), peer
            )
        except OSError:
            peer.close()
            on_close()


class _HttpProtocol(web.RequestHandler):
    """One connection. Until it becomes a WebSocket, each request and its reply have a deadline."""

    def __init__(self, runner: web.AppRunner, on_close: Callable[[], None]) -> None:
        assert runner.server
        super().__init__(
            runner.server,
            loop=asyncio.get_running_loop(),
            keepalive_timeout=_KEEP_ALIVE_SECONDS,
            auto_decompress=False,
            # Deadlines and heartbeats do its job, and on macOS it raises if the peer has reset.
            tcp_keepalive=False,
        )
        self._clock = runner.app[APPLICATION].host.clock
        self._on_close = on_close

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        assert self.transport
        self._abort = self.transport.abort
        self._set_deadline()

    def connection_lost(self, exc: BaseException | None) -> None:
        self._deadline.cancel()
        self._on_close()
        super().connection_lost(exc)

    def set_parser(self, *args: Any, **kwargs: Any) -> None:
        """The connection has become a WebSocket, which has a heartbeat of its own."""
        self._deadline.cancel()
        super().set_parser(*args, **kwargs)

    def log_access(self, *args: Any, **kwargs: Any) -> None:
        """A reply has gone out. We keep no log of who asked for what."""
        if self.transport:
            self._deadline.cancel()
            self._set_deadline()

    def handle_error(
        self,
        request: web.BaseRequest,
        status: int = 500,
        exc: BaseException | None = None,
        message: str | None = None,
    ) -> web.StreamResponse:
        # aiohttp fails to quote, in its own refusal, a header that is not text.
        if isinstance(exc, UnicodeError):
            refusal = refusal_reply(Refusal("bad_message", t("A header cannot be read.")))
            refusal.force_close()
            return refusal
        return super().handle_error(request, status, exc, message)

    def log_exception(self, *args: Any, **kwargs: Any) -> None:
        # aiohttp would print a traceback, with whatever bytes the client sent.
        error = kwargs.get("exc_info")
        if isinstance(error, Exception) and not isinstance(error, _CLIENTS_OWN_FAULT):
            log_internal_error(error)

    def _set_deadline(self) -> None:
        self._deadline = self._clock.call_at(self._clock.now() + REQUEST_WITHIN_MS, self._abort)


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
