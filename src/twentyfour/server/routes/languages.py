"""The language that a browser chose on our page, which outranks the browser's own settings.

The choice arrives as `?lang=es` on any screen's address, and is kept in a cookie, so that the
document is right before any script runs. Only the document goes by it: the page then names its
language in each request.
"""

from aiohttp import web
from msgspec import Struct

from twentyfour import locales
from twentyfour.locales import Language
from twentyfour.server.cookies import read_cookie
from twentyfour.server.messages import Reply, reply

routes = web.RouteTableDef()

_COOKIE = "twentyfour-language"
# Each visit renews it.
_YEAR_SECONDS = 365 * 24 * 3600


class LanguagesReply(Struct):
    # Each language's own name for itself, by its code.
    languages: dict[str, str]


@routes.get("/page/languages")
async def languages(request: web.Request) -> Reply[LanguagesReply]:
    return reply(LanguagesReply(locales.own_names()))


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
