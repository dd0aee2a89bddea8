"""What every handler can reach through its request."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiohttp import hdrs, web

from twentyfour.app.caller import Application


@dataclass
class Site:
    """How this server is reached."""

    loopback_only: bool = True
    # Set behind a proxy: the address that players use.
    public_url: str | None = None
    # What other devices on a local network can open, likeliest first. Wi-Fi comes and goes.
    lan_urls: Callable[[], list[str]] = list
    # Makes a server that is `loopback_only` listen on the network, and changes the fields above.
    network_switch: Callable[[], Awaitable[None]] | None = None


APPLICATION = web.AppKey("application", Application)
SITE = web.AppKey("site", Site)


def read_cookie(request: web.Request, name: str) -> str:
    """Empty if it is not there, or is not the short plain word that we would have set.

    `request.cookies` would parse every cookie, which can be slow enough to delay play.
    """
    ours = rf"(?:^|;) *{re.escape(name)}=([\w-]{{1,64}}) *(?:;|$)"
    found = re.search(ours, request.headers.get(hdrs.COOKIE, ""), re.ASCII)
    return found[1] if found else ""
