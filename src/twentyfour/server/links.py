"""Links that lead another device to this server, and their QR codes."""

import segno
from aiohttp import web

from twentyfour.server.context import LIMITERS, SITE
from twentyfour.server.net.middleware import client_address, is_loopback, own_url

# Drawing a QR code is as much work as this many plain requests.
_DRAWING_COST = 30


def link_to(request: web.Request, path: str) -> str:
    site, url = request.app[SITE], own_url(request)
    # To another device, "localhost" is that device.
    lan_url = site.lan_url if is_loopback(url.host or "") else None
    return f"{site.public_url or lan_url or url}{path}"


def is_reachable(request: web.Request) -> bool:
    """Whether another device could open a link to this server."""
    site = request.app[SITE]
    return bool(site.public_url) or not site.loopback_only


def qr_code(request: web.Request, link: str) -> segno.QRCode:
    request.app[LIMITERS].requests.spend(client_address(request), _DRAWING_COST)
    # Choosing the best mask takes eight times as long, and any mask scans.
    return segno.make_qr(link, mask=0)


def qr_rows(request: web.Request, link: str) -> list[str]:
    """For a link too secret for a picture's address. A "1" is dark; there is no margin."""
    return ["".join(map(str, row)) for row in qr_code(request, link).matrix]
