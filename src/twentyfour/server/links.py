"""Links that lead another device to this server, and their QR codes."""

import segno
from aiohttp import web

from twentyfour.server.context import LIMITERS, SITE
from twentyfour.server.net.addresses import EVERY_INTERFACE, is_loopback
from twentyfour.server.net.middleware import client_address, own_url

# Drawing a QR code is as much work as this many plain requests.
_DRAWING_COST = 30
_FOR_OTHERS = web.RequestKey("address_for_others", str)


def address_for_others(request: web.Request) -> str:
    """Empty if no other device could reach this server just now."""
    if _FOR_OTHERS not in request:
        request[_FOR_OTHERS] = _look_up(request)
    return request[_FOR_OTHERS]


def _look_up(request: web.Request) -> str:
    site, url = request.app[SITE], own_url(request)
    if site.public_url:
        return site.public_url
    # To another device, "localhost" is that device.
    if is_loopback(url.host or "") or url.host in EVERY_INTERFACE:
        return next(iter(site.lan_urls()), "")
    return str(url)


def link_to(request: web.Request, path: str) -> str:
    return f"{address_for_others(request) or own_url(request)}{path}"


def is_reachable(request: web.Request) -> bool:
    """Whether another device could open a link to this server."""
    return bool(address_for_others(request))


def qr_code(request: web.Request, link: str) -> segno.QRCode:
    request.app[LIMITERS].requests.spend(client_address(request), _DRAWING_COST)
    # Choosing the best mask takes eight times as long, and any mask scans.
    return segno.make_qr(link, mask=0)


def qr_rows(request: web.Request, link: str) -> list[str]:
    """For a link too secret for a picture's address. A "1" is dark; there is no margin."""
    return ["".join(map(str, row)) for row in qr_code(request, link).matrix]
