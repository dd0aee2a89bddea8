"""A WebSocket's handshake and frames. What is said on it is in `app/conversation.py`."""

import asyncio
import time

from aiohttp import WSMsgType, hdrs, web

from twentyfour.app.calls import Call
from twentyfour.app.conversation import Conversation
from twentyfour.app.limits import Bucket, Rate
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host.clock import Clock
from twentyfour.host.internal_errors import log_internal_error
from twentyfour.server.context import APPLICATION
from twentyfour.server.metrics import MOVES
from twentyfour.server.net.connection import CLOSED_FOR_RESTART, SocketClient
from twentyfour.server.net.middleware import client_address

CLIENTS = web.AppKey("clients", set[SocketClient])
LINKS_CLOCK = web.AppKey("links_clock", Clock)

# A client with this many messages just behind it waits for other clients to have their turn.
_BUSY = 5
_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)
_ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)


async def serve_socket(request: web.Request, call: Call) -> web.StreamResponse:
    address, sockets = client_address(request), request.app[APPLICATION].limiters.sockets
    sockets.acquire(address)
    try:
        socket = await _upgrade(request)
        if request.transport:
            # In a task of its own, or each frame would resume every middleware on its way in.
            await asyncio.create_task(_serve(request, socket, request.transport, call))
        return socket
    finally:
        sockets.release(address)


async def _upgrade(request: web.Request) -> web.WebSocketResponse:
    # aiohttp would log their names, and that is where some clients put a token.
    if hdrs.SEC_WEBSOCKET_PROTOCOL in request.headers:
        raise Refusal("bad_message", t("This socket has no subprotocols."))
    # Deflate would cost eight times the memory, and pongs are seen only without autoping.
    socket = web.WebSocketResponse(
        compress=False,
        autoping=False,
        max_msg_size=request.app[APPLICATION].limiters.limits.message_bytes + 1,
    )
    try:
        await socket.prepare(request)
    except (web.HTTPBadRequest, ValueError):
        raise Refusal("bad_message", t("This route takes only a WebSocket handshake.")) from None
    return socket


async def _serve(
    request: web.Request,
    socket: web.WebSocketResponse,
    transport: asyncio.Transport,
    call: Call,
) -> None:
    host, limits = request.app[APPLICATION].host, request.app[APPLICATION].limiters.limits
    client = SocketClient(socket, transport, request.app[LINKS_CLOCK], limits.unsent_bytes)
    pace = _Pace(host.clock, client, limits.messages)
    conversation = Conversation(call, client, pace.charge)
    request.app[CLIENTS].add(client)
    try:
        client.ping()
        while (frame := await socket.receive()).type not in _ENDINGS:
            now = host.clock.now()
            awaited = client.hear(now)
            if not pace.allowed.take(now):
                pace.slow_down(now)
            elif frame.type in _MESSAGES:
                began = time.perf_counter()
                if await conversation.receive(frame.data):
                    MOVES.observe(time.perf_counter() - began)
            elif frame.type is WSMsgType.PONG:
                client.note_pong(bytes(frame.data))
            elif frame.type is WSMsgType.PING:
                client.answer_ping(bytes(frame.data))
            # Afterwards, since this very frame may be the slap or the step that was held up.
            if awaited:
                await client.tell_of_link()
            # Frames already received are read without a break, so a busy client must give way.
            if pace.allowed.spent > _BUSY:
                await asyncio.sleep(0)
            # With nobody else reading, aiohttp waits for the peer's own close frame. Hanging up
            # sooner could reset the link, and lose the refusal that says why.
            if client.is_closing:
                break
    except Exception as error:
        client.dismiss(log_internal_error(error))
    finally:
        request.app[CLIENTS].discard(client)
        await conversation.end()
        await client.finish()


async def close_all(app: web.Application) -> None:
    for client in app[CLIENTS]:
        client.close(CLOSED_FOR_RESTART)


class _Pace:
    """Limits how fast one socket's frames may come."""

    def __init__(self, clock: Clock, client: SocketClient, rate: Rate) -> None:
        self._clock, self._client = clock, client
        self.allowed = Bucket(rate, clock.now())
        self._tolerated = Bucket(rate, clock.now())

    def charge(self, messages: int) -> bool:
        now = self._clock.now()
        if not (allowed := self.allowed.take(now, messages)):
            self.slow_down(now)
        return allowed

    def slow_down(self, now: int) -> None:
        refusal = Refusal("too_fast", t("Too many messages at once; that one was dropped."))
        if self._tolerated.take(now):
            self._client.refuse(refusal)
        else:
            self._client.dismiss(refusal)
