"""What every request passes through: checks of Host and Origin, headers, and refusals."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_network

from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler
from yarl import URL

from twentyfour.app.calls import as_refusal, status_of
from twentyfour.app.messages import Refused, broke_off, encoder
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.locales import ENGLISH, Language
from twentyfour.server.context import APPLICATION, SITE, Site
from twentyfour.server.language import accepted_language
from twentyfour.server.metrics import REFUSALS
from twentyfour.server.net.addresses import is_loopback, read_ip
from twentyfour.server.static import is_page_file

# The longest name that DNS allows, and a port.
_LONGEST_HOST = 260
_DOCUMENT_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:;"
        " connect-src 'self'; manifest-src 'self';"
        " base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}


@web.middleware
async def check_request(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _require_own_site(request)
        if not is_page_file(request):
            request.app[APPLICATION].limiters.requests.spend(client_address(request))
        return await handler(request)
    except web.HTTPException:
        raise
    except (ConnectionError, web.RequestPayloadError, HttpProcessingError):
        return refusal_reply(broke_off(), accepted_language(request))
    except Exception as error:
        return refusal_reply(as_refusal(error), accepted_language(request))


def refusal_reply(refusal: Refusal, language: Language = ENGLISH) -> web.Response:
    REFUSALS.labels(refusal.code).inc()
    return web.Response(
        body=encoder(language)(Refused(refusal.code, refusal.message)),
        status=status_of(refusal),
        content_type="application/json",
    )


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers["X-Content-Type-Options"] = "nosniff"
    # A script or a style sheet is under the policy of the page that loads it.
    if response.content_type not in ("text/javascript", "text/css"):
        response.headers.update(_DOCUMENT_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers.pop(hdrs.SERVER, None)


def client_address(request: web.Request) -> str:
    """Whom a limit counts this request against."""
    address = request.remote or ""
    if is_own_proxy(request.app[SITE], address):
        # Only the last entry was written by our own proxy.
        forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, [address]))
        address = forwarded.rpartition(",")[2].strip()
    return counted_as(address)


def counted_as(address: str) -> str:
    # One home or school has a whole IPv6 /64 to pick addresses from.
    ip = read_ip(address) if ":" in address else None
    if isinstance(ip, IPv6Address):
        return str(ip_network((ip.packed, 64), strict=False))
    return str(ip or address)


def is_own_proxy(site: Site, address: str) -> bool:
    return site.public_url is not None and is_loopback(address)


def own_url(request: web.Request) -> URL:
    """The origin that the client says it is talking to."""
    host = request.host
    # Checked before parsing, which takes quadratic time on a long name that is not ASCII.
    if len(host) <= _LONGEST_HOST and host.isascii() and host.isprintable():
        with suppress(ValueError):
            if (url := URL(f"{request.scheme}://{host}").origin()).host:
                return url
    raise Refusal("bad_host", t("The Host header cannot be read."))


def _require_own_site(request: web.Request) -> None:
    site = request.app[SITE]
    name = own_url(request).host or ""
    public_name = URL(site.public_url).host if site.public_url else None
    # A stranger's site can point its own name at 127.0.0.1, and so pass the Origin check.
    if site.loopback_only and not is_loopback(name) and name != public_name:
        raise Refusal(
            "bad_host",
            t("This server answers only to localhost. Behind a proxy, set --public-url."),
        )
    # Programs send no Origin; browsers always do, when it matters.
    origin = request.headers.get(hdrs.ORIGIN)
    if origin not in (None, site.public_url, f"http://{request.host}", f"https://{request.host}"):
        raise Refusal("bad_origin", t("Pages from other sites may not use this server."))
