"""An HTTP request as a call to the application."""

from asyncio import IncompleteReadError
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from twentyfour.app.caller import Caller, Place
from twentyfour.app.calls import LIST_REQUEST_BYTES, Call
from twentyfour.server.context import APPLICATION, SITE, read_cookie
from twentyfour.server.language import accepted_language
from twentyfour.server.net.addresses import EVERY_INTERFACE, is_loopback
from twentyfour.server.net.middleware import client_address, own_url
from twentyfour.server.other_devices import is_own_browser
from twentyfour.server.sockets import serve_socket

_DEVICE_COOKIE = web.RequestKey("device_cookie", tuple[str, str])
# The longest that browsers allow. Each visit renews it.
_COOKIE_SECONDS = 400 * 24 * 3600


async def serve_call(request: web.Request) -> web.StreamResponse:
    method = "GET" if request.method == "HEAD" else request.method
    call = Call(_HttpCaller(request), method, request.rel_url.raw_path_qs)
    if call.route.is_socket:
        return await serve_socket(request, call)
    with _room_for_body(request, call):
        file = await call.answer(await _read_body(request, call) if call.route.request else b"")
    headers = {"Content-Type": file.content_type}
    if file.name:
        headers["Content-Disposition"] = f'attachment; filename="{file.name}"'
    response = web.Response(body=file.data, status=call.route.status, headers=headers)
    # The first screen waits for this, and it shrinks to a quarter.
    if call.route.path == "/page/options":
        response.enable_compression()
    return response


@contextmanager
def _room_for_body(request: web.Request, call: Call) -> Iterator[None]:
    """Only a few large files are held in memory at once."""
    size, limit = request.content_length, request.app[APPLICATION].limiters.large_files
    if not call.route.takes_file or (size is not None and size <= LIST_REQUEST_BYTES):
        yield
        return
    limit.acquire(address := client_address(request))
    try:
        yield
    finally:
        limit.release(address)


async def _read_body(request: web.Request, call: Call) -> bytes:
    try:
        # One byte more than is allowed is enough for the call to refuse it.
        return await request.content.readexactly(call.most_bytes + 1)
    except IncompleteReadError as ended:
        return ended.partial


@web.middleware
async def keep_key_in_cookie(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Sets it on a refusal too, since the device's players may have moved to the new key."""
    response = await handler(request)
    if cookie := request.get(_DEVICE_COOKIE):
        response.set_cookie(
            *cookie,
            max_age=_COOKIE_SECONDS,
            path="/page/",
            secure=request.headers[hdrs.ORIGIN].startswith("https:"),
            httponly=True,
            samesite="Strict",
        )
    return response


class _HttpCaller(Caller):
    def __init__(self, request: web.Request) -> None:
        scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").strip().partition(" ")
        super().__init__(
            request.app[APPLICATION],
            accepted_language(request),
            client_address(request),
            token if scheme.lower() == "bearer" else None,
        )
        self._request = request
        self._place: Place | None = None
        # Cookies ignore ports, and so does SameSite. What keeps another port's page out is the
        # middleware's check of Origin, so a request that has none gets no use of the cookie.
        self._uses_cookie = hdrs.ORIGIN in request.headers

    def place(self) -> Place:
        if self._place is None:
            site, url = self._request.app[SITE], own_url(self._request)
            for_others = site.public_url or str(url)
            # To another device, "localhost" is that device.
            if not site.public_url and (is_loopback(url.host or "") or url.host in EVERY_INTERFACE):
                for_others = next(iter(site.lan_urls()), "")
            self._place = Place(str(url), for_others, not site.loopback_only)
        return self._place

    def network_switch(self) -> Callable[[], Awaitable[None]] | None:
        return self._request.app[SITE].network_switch if is_own_browser(self._request) else None

    def has_left(self) -> bool:
        return self._request.transport is None

    def kept_key(self, site: str) -> str:
        return read_cookie(self._request, f"twentyfour-{site}") if self._uses_cookie else ""

    def keep_key(self, site: str, key: str) -> None:
        if self._uses_cookie:
            self._request[_DEVICE_COOKIE] = f"twentyfour-{site}", key
