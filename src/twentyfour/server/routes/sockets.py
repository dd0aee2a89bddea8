"""The match socket: `hello`, then commands in and views out."""

import asyncio

from aiohttp import WSMessage, WSMsgType, hdrs, web

from twentyfour import locales
from twentyfour.arithmetic.answers.check import LONGEST_ANSWER
from twentyfour.base.refusal import Refusal
from twentyfour.game.commands import Answer
from twentyfour.host.faults import note_fault
from twentyfour.host.host import Host
from twentyfour.host.live_match import LiveMatch
from twentyfour.server.context import HOST, LIMITERS
from twentyfour.server.messages import Hello, Ping, Pong, read_message
from twentyfour.server.net.connection import CLOSED_FOR_RESTART, Connection
from twentyfour.server.net.limits import Bucket, Rate
from twentyfour.server.net.middleware import client_address
from twentyfour.storage.errors import StorageError

CONNECTIONS = web.AppKey("connections", set[Connection])

# A client with this many messages just behind it waits for other clients to have their turn.
_BUSY = 5
# Judging a long answer takes milliseconds, so this many characters count as one more message.
_CHARACTERS_TO_A_MESSAGE = 10
_MESSAGES = (WSMsgType.TEXT, WSMsgType.BINARY)

routes = web.RouteTableDef()


@routes.get("/api/v1/matches/{id}/socket")
async def match_socket(request: web.Request) -> web.StreamResponse:
    address, sockets = client_address(request), request.app[LIMITERS].sockets
    sockets.enter(address)
    try:
        socket = await _upgrade(request)
        if request.transport:
            await _converse(request, socket, request.transport)
        return socket
    finally:
        sockets.leave(address)


async def _upgrade(request: web.Request) -> web.WebSocketResponse:
    # aiohttp would log their names, and that is where some clients put a token.
    if hdrs.SEC_WEBSOCKET_PROTOCOL in request.headers:
        raise Refusal("bad_message", "This socket has no subprotocols.")
    # Deflate would cost eight times the memory, and pongs are seen only without autoping.
    socket = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=request.app[LIMITERS].limits.message_bytes + 1
    )
    try:
        await socket.prepare(request)
    except (web.HTTPBadRequest, ValueError):
        raise Refusal("bad_message", "This route takes only a WebSocket handshake.") from None
    return socket


async def _converse(
    request: web.Request, socket: web.WebSocketResponse, transport: asyncio.Transport
) -> None:
    host, limits = request.app[HOST], request.app[LIMITERS].limits
    connection = Connection(socket, transport, host.clock, limits.unsent_bytes)
    talk = Conversation(host, request.match_info["id"], connection, limits.messages)
    request.app[CONNECTIONS].add(connection)
    try:
        await connection.ping()
        async for frame in socket:
            await talk.hear(frame)
            # With nobody else reading, aiohttp waits for the peer's own close frame. Hanging up
            # sooner could reset the link, and lose the refusal that says why.
            if connection.is_closing:
                break
    except Exception as error:
        await connection.dismiss(note_fault(error))
    finally:
        request.app[CONNECTIONS].discard(connection)
        await talk.end()


async def close_all(app: web.Application) -> None:
    for connection in app[CONNECTIONS]:
        connection.close(CLOSED_FOR_RESTART)


class Conversation:
    def __init__(self, host: Host, match_id: str, connection: Connection, rate: Rate) -> None:
        self._host, self._match_id, self._connection = host, match_id, connection
        self._live: LiveMatch | None = None
        self._allowed = Bucket(rate, host.clock.now())
        self._tolerated = Bucket(rate, host.clock.now())

    async def hear(self, frame: WSMessage) -> None:
        connection = self._connection
        connection.heard_at = now = self._host.clock.now()
        if not self._allowed.take(now):
            await self._slow_down(now)
        elif frame.type in _MESSAGES:
            await self._obey(frame.data, now)
        elif frame.type is WSMsgType.PONG:
            await connection.note_pong(bytes(frame.data))
        elif frame.type is WSMsgType.PING:
            await connection.send_frame(frame.data, WSMsgType.PONG)
        # Frames already received are read without a break, so a busy client must give way.
        if self._allowed.spent > _BUSY:
            await asyncio.sleep(0)

    async def end(self) -> None:
        if self._live:
            await self._live.leave(self._connection)
        await self._connection.finish()

    async def _obey(self, data: str | bytes, now: int) -> None:
        connection = self._connection
        try:
            message = read_message(data)
            if isinstance(message, Ping):
                await connection.send(Pong())
            elif isinstance(message, Hello):
                await self._greet(message)
            elif isinstance(message, Answer) and not self._allowed.take(now, _weight(message)):
                await self._slow_down(now)
            elif self._live:
                await self._live.act(connection, message)
            else:
                raise Refusal("no_hello", "Send `hello` with your token first.")
        except Refusal as refusal:
            await connection.refuse(refusal)

    async def _greet(self, hello: Hello) -> None:
        connection = self._connection
        if self._live:
            raise Refusal("out_of_turn", "You have said `hello` already.")
        connection.speak(locales.choose([hello.language] if hello.language else []))
        try:
            self._live = await self._host.sit(self._match_id, hello.token, connection)
            connection.seated = True
        except Refusal as refusal:
            await connection.dismiss(refusal)
        except StorageError as error:
            await connection.dismiss(Refusal("storage", str(error)))

    async def _slow_down(self, now: int) -> None:
        refusal = Refusal("too_fast", "Too many messages at once; that one was dropped.")
        if self._tolerated.take(now):
            await self._connection.refuse(refusal)
        else:
            await self._connection.dismiss(refusal)


def _weight(answer: Answer) -> int:
    return min(len(answer.text), LONGEST_ANSWER) // _CHARACTERS_TO_A_MESSAGE
