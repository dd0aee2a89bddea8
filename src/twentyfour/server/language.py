"""The language of the request in hand, and JSON whose sentences are in a reader's language."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import cache

import msgspec
from aiohttp import hdrs, web

from twentyfour import locales
from twentyfour.base.text import Listed, Text
from twentyfour.locales import ENGLISH, Language

# Thirty languages or so. A browser lists its favourites first.
_LONGEST_HEADER = 300

# Set for every request by the middleware.
request_language: ContextVar[Language] = ContextVar("request_language", default=ENGLISH)


def accepted_language(request: web.Request) -> Language:
    header = request.headers.get(hdrs.ACCEPT_LANGUAGE, "")
    if len(header) > _LONGEST_HEADER:
        header = header[:_LONGEST_HEADER].rpartition(",")[0]
    if not header or not locales.offered():
        return ENGLISH
    # Imported here so that a server with only English never pays for it.
    from werkzeug.http import parse_accept_header

    return locales.choose(code for code, weight in parse_accept_header(header) if weight)


@cache
def encoder(language: Language) -> Callable[[object], bytes]:
    def say(value: object) -> str:
        if isinstance(value, Text | Listed):
            return language.say(value)
        raise NotImplementedError(f"{type(value).__name__} has no JSON form")

    # A sentence is its own English, so the commonest case needs no call into Python.
    return msgspec.json.Encoder(enc_hook=str.__str__ if language is ENGLISH else say).encode
