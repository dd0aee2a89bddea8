"""Which browser is asking.

The page makes a key and sends it in each request's body. Safari erases local storage after a week
away, so the key is also kept in a cookie. When the two differ, the page has made a new key, and
the cookie's players and classes move to it. The cookie's own key is never told to any page.
"""

import re
from typing import Annotated, TypeVar

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from msgspec import Meta, Struct

from twentyfour.host.keys import DEVICE_KEY, token_hash
from twentyfour.server.context import DATABASE, HOST, LIMITERS
from twentyfour.server.cookies import read_cookie
from twentyfour.server.messages import read_body
from twentyfour.server.net.middleware import client_address

Number = Annotated[int, Meta(ge=1, le=2**53)]
# Made by the page for one action, and sent again with each try at it.
RetryKey = Annotated[str, Meta(pattern="^[0-9a-f]{8,48}$")]

# The longest that browsers allow. Each visit renews it.
_COOKIE_SECONDS = 400 * 24 * 3600
_COOKIE = web.RequestKey("device_cookie", tuple[str, str])


class DeviceRequest(Struct, kw_only=True):
    # The page makes its own, so that nothing is stored until there is something to keep.
    token: Annotated[str, Meta(pattern=f"^{DEVICE_KEY}$")]
    player: Number | None = None

    @property
    def device(self) -> bytes:
        return token_hash(self.token)


class PlayerRequest(DeviceRequest, kw_only=True):
    player: Number


class PlayerReply(Struct):
    player: int


class EmptyReply(Struct):
    pass


_Asked = TypeVar("_Asked", bound=DeviceRequest)


async def read_from_device(request: web.Request, shape: type[_Asked]) -> _Asked:
    body = await read_body(request, shape)
    await recognise_device(request, body)
    return body


async def recognise_device(request: web.Request, body: DeviceRequest) -> None:
    # Cookies ignore ports, and so does SameSite. What keeps another port's page out is the
    # middleware's check of Origin, so a request that has none gets no use of the cookie.
    if hdrs.ORIGIN in request.headers:
        players = request.app[DATABASE].players
        name = f"twentyfour-{await players.site_id()}"
        kept = read_cookie(request, name)
        if kept != body.token and re.fullmatch(DEVICE_KEY, kept):
            await players.move(token_hash(kept), body.device, now(request))
        request[_COOKIE] = name, body.token


def now(request: web.Request) -> int:
    return request.app[HOST].clock.epoch_seconds()


@web.middleware
async def keep_key_in_cookie(request: web.Request, handler: Handler) -> web.StreamResponse:
    response = await handler(request)
    if cookie := request.get(_COOKIE):
        secure = request.headers[hdrs.ORIGIN].startswith("https:")
        response.set_cookie(
            *cookie,
            max_age=_COOKIE_SECONDS,
            path="/page/",
            secure=secure,
            httponly=True,
            samesite="Strict",
        )
    return response


async def limit_new_players(request: web.Request, body: DeviceRequest, *names: str) -> None:
    """Before a request that makes a player if the device has none, or none of such a name."""
    held = await request.app[DATABASE].players.held(body.device)
    known = {"", *(player.name.casefold() for player in held)}
    if new := sum(name.casefold() not in known for name in names) or int(not held):
        request.app[LIMITERS].new_players.spend(client_address(request), new)
