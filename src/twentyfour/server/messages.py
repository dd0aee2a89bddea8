"""The JSON that crosses the wire, besides the game's own commands and views."""

from typing import Generic, TypeVar

import msgspec
from aiohttp import web
from msgspec import Struct

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.commands import Command
from twentyfour.server.language import encoder, request_language

T = TypeVar("T")


class Hello(Struct, tag_field="type", tag="hello"):
    token: str
    language: str | None = None


class Ping(Struct, tag_field="type", tag="ping"):
    """A page cannot see the WebSocket's own pings, so it asks with this."""


class Away(Struct, tag_field="type", tag="away"):
    """From our own page, and no part of the public protocol: whether it is out of sight."""

    away: bool


class Pong(Struct, tag_field="type", tag="pong"):
    pass


class Refused(Struct, tag_field="type", tag="refused"):
    code: str
    message: str


_SOCKET_DECODER = msgspec.json.Decoder(Hello | Ping | Away | Command)
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def read_message(data: str | bytes) -> Hello | Ping | Away | Command:
    try:
        message: Hello | Ping | Away | Command = _SOCKET_DECODER.decode(data)
    except _UNREADABLE as error:
        raise _bad_message(error) from None
    return message


async def read_body(request: web.Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await request.read() or b"{}", type=shape)
    except _UNREADABLE as error:
        raise _bad_message(error) from None


class Reply(web.Response, Generic[T]):
    """A JSON response. The page's types are checked against each handler's `T`."""


def reply(body: T, status: int = 200) -> Reply[T]:
    """Any `Text` in the body is put into the language of the request in hand."""
    encode = encoder(request_language.get())
    return Reply(body=encode(body), status=status, content_type="application/json")


def _bad_message(error: Exception) -> Refusal:
    # The detail names a field for whoever writes a client.
    return Refusal(
        "bad_message", t("That message cannot be read: {detail}", detail=str(error)[:200])
    )
