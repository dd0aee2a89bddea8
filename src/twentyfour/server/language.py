"""The language that a browser asks for.

A choice made on our page outranks the browser's own settings. It arrives as `?lang=es` on any
screen's address, and is kept in a cookie, so that the document is right before any script runs.
Only the document goes by it: the page then names its language in each request.
"""

from aiohttp import hdrs, web

from twentyfour import locales
from twentyfour.locales import ENGLISH, Language
from twentyfour.server.context import read_cookie

# Thirty languages or so. A browser lists its favourites first.
_LONGEST_HEADER = 300
_COOKIE = "twentyfour-language"
# Each visit renews it.
_YEAR_SECONDS = 365 * 24 * 3600


def accepted_language(request: web.Request) -> Language:
    header = request.headers.get(hdrs.ACCEPT_LANGUAGE, "")
    if len(header) > _LONGEST_HEADER:
        header = header[:_LONGEST_HEADER].rpartition(",")[0]
    if not header or not locales.offered():
        return ENGLISH
    # Imported here so that a server with only English never pays for it.
    from werkzeug.http import parse_accept_header

    return locales.choose(code for code, weight in parse_accept_header(header) if weight)


def chosen_language(request: web.Request) -> Language | None:
    for code in (request.query.get("lang"), read_cookie(request, _COOKIE)):
        if code and (language := locales.find(code)):
            return language
    return None


def keep_choice(response: web.Response, language: Language) -> None:
    # Lax, so that a link from a friend's message opens in it too.
    response.set_cookie(
        _COOKIE, language.code, max_age=_YEAR_SECONDS, httponly=True, samesite="Lax"
    )
