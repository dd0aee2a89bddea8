"""The JSON that crosses the wire, besides the game's own commands and views."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.json import Decoder

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import Listed, Text, t
from twentyfour.game.commands import Command
from twentyfour.locales import ENGLISH, Language

T = TypeVar("T")

# A query string's values, by name.
Query = dict[str, list[str]]


class File(NamedTuple):
    data: bytes
    content_type: str
    # If it is to be saved, and not shown.
    name: str = ""


class Hello(Struct, tag_field="type", tag="hello"):
    token: str
    language: str | None = None
    # For a program that reads nothing, and so answers no ping, while it thinks.
    reads_late: bool = False


class Ping(Struct, tag_field="type", tag="ping"):
    """A page cannot see the WebSocket's own pings, so it asks with this."""


class Away(Struct, tag_field="type", tag="away"):
    """Whether our page is out of sight. This is not part of the public protocol."""

    away: bool


class Pong(Struct, tag_field="type", tag="pong"):
    pass


class Refused(Struct, tag_field="type", tag="refused"):
    code: str
    message: str


ON_SOCKET = Decoder(Hello | Ping | Away | Command)


def decode(data: str | bytes, decoder: "Decoder[T]") -> T:
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        # The detail names a field for whoever writes a client.
        message = t("That message cannot be read: {detail}", detail=str(error)[:200])
        raise Refusal("bad_message", message) from None


@cache
def encoder(language: Language) -> Callable[[object], bytes]:
    """Writes JSON, with each sentence in that language."""

    def say(value: object) -> str:
        if isinstance(value, Text | Listed):
            return language.say(value)
        raise NotImplementedError(f"{type(value).__name__} has no JSON form")

    # A `Text` is already its English string, so English needs no Python hook.
    return msgspec.json.Encoder(enc_hook=str.__str__ if language is ENGLISH else say).encode


def broke_off() -> Refusal:
    return Refusal("bad_message", t("The request broke off."))
