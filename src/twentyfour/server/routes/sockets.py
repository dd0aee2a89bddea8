"""The match socket: `hello`, then commands in and views out. A lesson's works the same way."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import WSMessage, WSMsgType, hdrs, web

from twentyfour import locales
from twentyfour.arithmetic.answers.check import LONGEST_ANSWER
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.commands import Answer, Slap, Stuck
from twentyfour.host.clock import Clock
from twentyfour.host.internal_errors import log_internal_error
from twentyfour.host.live_match import LiveMatch
from twentyfour.host.school.live_lesson import LiveLesson
from twentyfour.server.context import HOST, LIMITERS
from twentyfour.server.messages import Away, Hello, Ping, Pong, read_message
from twentyfour.server.net.connection import CLOSED_FOR_RESTART, SocketClient
from twentyfour.server.net.limits import Bucket, Rate
from twentyfour.server.net.middleware import client_address
from twentyfour.server.table_words import Narrator
from twentyfour.storage.errors import StorageError

CLIENTS = web.AppKey("clients", set[SocketClient])
LINKS_CLOCK = web.AppKey("links_clock", Clock)

# A client with this many messages just behind it waits for other clients to have their turn.
_BUSY = 5
# Judging a long answer takes milliseconds, so this many characters count as one more message.
_CHARACTERS_TO_A_MESSAGE = 10
_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)

# Checks the token of a `hello`, and gives what the client's commands then go to.
Admit = Callable[[str, SocketClient], Awaitable[LiveMatch | LiveLesson]]

routes = web.RouteTableDef()


@routes.get("/api/v1/matches/{id}/socket")
async def match_socket(request: web.Request) -> web.StreamResponse:
    sit = partial(request.app[HOST].sit, request.match_info["id"])
    return await serve_socket(request, sit, with_words=request.query_string == "words")


async def serve_socket(request: web.Request, admit: Admit, with_words: bool) -> web.StreamResponse:
    address, sockets = client_address(request), request.app[LIMITERS].sockets
    sockets.acquire(address)
    try:
        socket = await _upgrade(request)
        if request.transport:
            await _serve(request, socket, request.transport, admit, with_words)
        return socket
    finally:
        sockets.release(address)


async def _upgrade(request: web.Request) -> web.WebSocketResponse:
    # aiohttp would log their names, and that is where some clients put a token.
    if hdrs.SEC_WEBSOCKET_PROTOCOL in request.headers:
        raise Refusal("bad_message", t("This socket has no subprotocols."))
    # Deflate would cost eight times the memory, and pongs are seen only without autoping.
    socket = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=request.app[LIMITERS].limits.message_bytes + 1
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
    admit: Admit,
    with_words: bool,
) -> None:
    host, limits = request.app[HOST], request.app[LIMITERS].limits
    client = SocketClient(socket, transport, request.app[LINKS_CLOCK], limits.unsent_bytes)
    if with_words:
        client.narrator = Narrator()
    session = SocketSession(host.clock, admit, client, limits.messages)
    request.app[CLIENTS].add(client)
    try:
        await client.ping()
        async for frame in socket:
            await session.receive(frame)
            # With nobody else reading, aiohttp waits for the peer's own close frame. Hanging up
            # sooner could reset the link, and lose the refusal that says why.
            if client.is_closing:
                break
    except Exception as error:
        await client.dismiss(log_internal_error(error))
    finally:
        request.app[CLIENTS].discard(client)
        await session.end()


async def close_all(app: web.Application) -> None:
    for client in app[CLIENTS]:
        client.close(CLOSED_FOR_RESTART)


class SocketSession:
    def __init__(self, clock: Clock, admit: Admit, client: SocketClient, rate: Rate) -> None:
        self._clock, self._admit, self._client = clock, admit, client
        self._live: LiveMatch | LiveLesson | None = None
        self._allowed = Bucket(rate, clock.now())
        self._tolerated = Bucket(rate, clock.now())

    async def receive(self, frame: WSMessage) -> None:
        client = self._client
        now = self._clock.now()
        awaited = client.hear(now)
        if not self._allowed.take(now):
            await self._slow_down(now)
        elif frame.type in _MESSAGES:
            await self._dispatch(frame.data, now)
        elif frame.type is WSMsgType.PONG:
            await client.note_pong(bytes(frame.data))
        elif frame.type is WSMsgType.PING:
            await client.send_frame(frame.data, WSMsgType.PONG)
        # Afterwards, since this very frame may be the slap or the step that was held up.
        if awaited:
            await client.tell_of_link()
        # Frames already received are read without a break, so a busy client must give way.
        if self._allowed.spent > _BUSY:
            await asyncio.sleep(0)

    async def end(self) -> None:
        if self._live:
            await self._live.leave(self._client)
        await self._client.finish()

    async def _dispatch(self, data: str | bytes, now: int) -> None:
        client = self._client
        try:
            message = read_message(data)
            if isinstance(message, Ping):
                await client.send(Pong())
            elif isinstance(message, Hello):
                await self._on_hello(message)
            elif isinstance(message, Answer) and not self._allowed.take(now, _weight(message)):
                await self._slow_down(now)
            elif not self._live:
                raise Refusal("no_hello", t("Send `hello` with your token first."))
            elif isinstance(message, Away):
                await self._live.look_away(client, message.away)
            else:
                if isinstance(message, Slap | Stuck):
                    client.note_decision()
                await self._live.act(client, message)
        except Refusal as refusal:
            await client.refuse(refusal)

    async def _on_hello(self, hello: Hello) -> None:
        client = self._client
        if self._live:
            raise Refusal("out_of_turn", t("You have said `hello` already."))
        client.set_language(locales.choose([hello.language] if hello.language else []))
        try:
            self._live = await self._admit(hello.token, client)
            client.seated = True
            client.on_silence = partial(self._live.note_link, client)
        except Refusal as refusal:
            await client.dismiss(refusal)
        except StorageError as error:
            await client.dismiss(error.as_refusal())

    async def _slow_down(self, now: int) -> None:
        refusal = Refusal("too_fast", t("Too many messages at once; that one was dropped."))
        if self._tolerated.take(now):
            await self._client.refuse(refusal)
        else:
            await self._client.dismiss(refusal)


def _weight(answer: Answer) -> int:
    return min(len(answer.text), LONGEST_ANSWER) // _CHARACTERS_TO_A_MESSAGE
