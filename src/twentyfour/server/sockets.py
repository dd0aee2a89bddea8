"""The match socket: `hello`, then commands in and views out."""

import asyncio

from aiohttp import WSMessage, WSMsgType, web

from twentyfour.game.refusal import Refusal
from twentyfour.host.host import Host
from twentyfour.host.live_match import LiveMatch
from twentyfour.server import connection as closing
from twentyfour.server.connection import Connection
from twentyfour.server.context import GATE, HOST
from twentyfour.server.guards import client_address
from twentyfour.server.limits import Bucket, Rate
from twentyfour.server.messages import Hello, Ping, Pong, read_message
from twentyfour.storage.errors import StorageError

CONNECTIONS = web.AppKey("connections", set[Connection])

routes = web.RouteTableDef()


@routes.get("/api/v1/matches/{id}/socket")
async def match_socket(request: web.Request) -> web.StreamResponse:
    host, gate = request.app[HOST], request.app[GATE]
    # Deflate would cost eight times the memory, and pongs are seen only without autoping.
    socket = web.WebSocketResponse(
        compress=False, autoping=False, max_msg_size=gate.limits.message_bytes + 1
    )
    with gate.socket(client_address(request)):
        try:
            await socket.prepare(request)
        except ConnectionError:
            return web.Response(status=400)
        if request.transport is None:
            return socket
        connection = Connection(socket, request.transport, host.clock, gate.limits.unsent_bytes)
        talk = Conversation(host, request.match_info["id"], connection, gate.limits.messages)
        request.app[CONNECTIONS].add(connection)
        try:
            await connection.ping()
            async for frame in socket:
                await talk.hear(frame)
        finally:
            request.app[CONNECTIONS].discard(connection)
            await talk.end()
    return socket


async def close_all(app: web.Application) -> None:
    for connection in app[CONNECTIONS]:
        connection.close(closing.CLOSED_FOR_RESTART)


class Conversation:
    def __init__(self, host: Host, match_id: str, connection: Connection, rate: Rate) -> None:
        self._host, self._match_id, self._connection, self._rate = host, match_id, connection, rate
        self._live: LiveMatch | None = None
        self._allowed = Bucket(rate, host.clock.now())
        self._tolerated = Bucket(rate, host.clock.now())

    async def hear(self, frame: WSMessage) -> None:
        connection = self._connection
        connection.heard_at = now = self._host.clock.now()
        if connection.is_closing:
            await asyncio.sleep(0)
        elif not self._allowed.take(now):
            await self._slow_down(now)
        elif frame.type is WSMsgType.PONG:
            await connection.note_pong(bytes(frame.data))
        elif frame.type is WSMsgType.PING:
            await connection.send_frame(frame.data, WSMsgType.PONG)
        elif frame.type in (WSMsgType.TEXT, WSMsgType.BINARY):
            await self._obey(frame.data)
        # Frames already received are read without a break, so a busy client must give way.
        if self._allowed.left(now) < self._rate.burst - 5:
            await asyncio.sleep(0)

    async def end(self) -> None:
        if self._live:
            await self._live.leave(self._connection)
        await self._connection.finish()

    async def _obey(self, data: str | bytes) -> None:
        connection = self._connection
        try:
            message = read_message(data)
            if isinstance(message, Ping):
                await connection.send(Pong())
            elif isinstance(message, Hello):
                await self._greet(message.token)
            elif self._live:
                await self._live.act(connection, message)
            else:
                raise Refusal("no_hello", "Send `hello` with your token first.")
        except Refusal as refusal:
            await connection.refuse(refusal)

    async def _greet(self, token: str) -> None:
        connection = self._connection
        if self._live:
            raise Refusal("out_of_turn", "You have said `hello` already.")
        try:
            self._live = await self._host.sit(self._match_id, token, connection)
            connection.seated = True
        except Refusal as refusal:
            await connection.dismiss(refusal, closing.CLOSED_BY_REFUSAL)
        except StorageError as error:
            await connection.dismiss(Refusal("storage", str(error)), closing.CLOSED_TRY_LATER)

    async def _slow_down(self, now: int) -> None:
        refusal = Refusal("too_fast", "Too many messages at once; that one was dropped.")
        if self._tolerated.take(now):
            await self._connection.refuse(refusal)
        else:
            await self._connection.dismiss(refusal, closing.CLOSED_TRY_LATER)
