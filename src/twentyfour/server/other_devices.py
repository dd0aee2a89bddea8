"""Letting other devices join a server that was started for this computer only."""

import asyncio
from collections.abc import Callable
from functools import partial

from aiohttp import HttpVersion11, hdrs, web

from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.server.context import SITE, Site
from twentyfour.server.net import addresses
from twentyfour.server.net.addresses import is_loopback
from twentyfour.server.net.listener import Listener
from twentyfour.server.net.middleware import own_url

# A browser sends no header whose name starts so.
_MARKS_OF_A_PROXY = ("forwarded", "x-forwarded-", "x-real-ip", "via")


class NetworkSwitch:
    """Does what `--lan` does, while the server runs. It is not stored, so each start is shut."""

    def __init__(self, site: Site, listener: Listener, on_open: Callable[[], None]) -> None:
        self._site, self._listener, self._on_open = site, listener, on_open
        self._pressed = asyncio.Lock()

    async def turn_on(self) -> None:
        async with self._pressed:
            if not self._site.loopback_only:
                return
            host, port = self._listener.address
            everywhere = "::" if ":" in host else "0.0.0.0"
            try:
                await self._listener.move_to(everywhere)
            except Refusal:
                why = t(
                    "Another program is using port {port} on this network. Close it and try again.",
                    port=port,
                )
                raise Refusal("bad_port", why) from None
            self._site.loopback_only = False
            self._site.lan_urls = partial(addresses.lan_urls, everywhere, port)
            self._on_open()


def is_own_browser(request: web.Request) -> bool:
    """Whether a page on this very computer sent the request, with nothing in between.

    A proxy here connects from loopback too. It shows itself by the name or port that the visitor
    asked for, by a header of its own, or by speaking HTTP/1.0, as nginx does unless told otherwise.
    """
    url, headers = own_url(request), request.headers
    _, port, *_ = request.get_extra_info("sockname", ("", 0))
    origin = f"http://{request.host}"
    return (
        request.app[SITE].public_url is None
        and is_loopback(request.remote or "")
        and is_loopback(url.host or "")
        and url.port == port
        and headers.get(hdrs.ORIGIN) == origin
        and headers.get(hdrs.REFERER, "").startswith(f"{origin}/")
        and request.version == HttpVersion11
        and not any(name.lower().startswith(_MARKS_OF_A_PROXY) for name in headers)
    )
