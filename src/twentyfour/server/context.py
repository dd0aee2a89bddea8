"""What every handler can reach through its request."""

from collections.abc import Callable
from dataclasses import dataclass

from aiohttp import web

from twentyfour.app.caller import Application


@dataclass(frozen=True)
class Site:
    """How this server is reached."""

    loopback_only: bool = True
    # Set behind a proxy: the address that players use.
    public_url: str | None = None
    # What other devices on a local network can open, likeliest first. Wi-Fi comes and goes.
    lan_urls: Callable[[], list[str]] = list


APPLICATION = web.AppKey("application", Application)
SITE = web.AppKey("site", Site)
