"""What every handler can reach through its request."""

from collections.abc import Callable
from dataclasses import dataclass

from aiohttp import web

from twentyfour.host.host import Host
from twentyfour.host.school.school import School
from twentyfour.server.net.limits import Limiters
from twentyfour.storage.database import Database


@dataclass(frozen=True)
class Site:
    """How this server is reached."""

    loopback_only: bool = True
    # Set behind a proxy: the address that players use.
    public_url: str | None = None
    # What other devices on a local network can open, likeliest first. Wi-Fi comes and goes.
    lan_urls: Callable[[], list[str]] = list


HOST = web.AppKey("host", Host)
SCHOOL = web.AppKey("school", School)
DATABASE = web.AppKey("database", Database)
SITE = web.AppKey("site", Site)
LIMITERS = web.AppKey("limiters", Limiters)
