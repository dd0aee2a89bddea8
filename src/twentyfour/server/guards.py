"""What every request passes through: who may ask, and how a refusal is put."""

from ipaddress import ip_address, ip_network

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from yarl import URL

from twentyfour.game.refusal import Refusal
from twentyfour.server.context import GATE, SITE
from twentyfour.server.messages import Refused, reply
from twentyfour.storage.errors import StorageError

_STATUS = {
    "bad_origin": 403,
    "bad_host": 403,
    "bad_token": 403,
    "unknown_match": 404,
    "unknown_code": 404,
    "not_found": 404,
    "seat_taken": 409,
    "too_big": 413,
    "too_many": 429,
    "server_full": 503,
    "storage": 503,
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _require_own_site(request)
        request.app[GATE].requests.spend(client_address(request))
        return await handler(request)
    except Refusal as refusal:
        return _refuse(refusal.code, refusal.message)
    except StorageError as error:
        return _refuse("storage", str(error))
    except web.HTTPRequestEntityTooLarge:
        return _refuse("too_big", f"A request is {request.client_max_size} bytes at most.")


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
    response.headers.pop(hdrs.SERVER, None)


def client_address(request: web.Request) -> str:
    """Whom a limit counts this request against."""
    address = request.remote or ""
    if request.app[SITE].public_url and is_loopback(address):
        # Only the last entry was written by our own proxy.
        forwarded = ",".join(request.headers.getall(hdrs.X_FORWARDED_FOR, [address]))
        address = forwarded.rpartition(",")[2].strip()
    if ":" in address and "." not in address:
        # One home or school has a whole IPv6 /64 to pick addresses from.
        try:
            return str(ip_network(f"{address}/64", strict=False))
        except ValueError:
            pass
    return address


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def own_url(request: web.Request) -> URL:
    """The origin that the client says it is talking to."""
    try:
        return URL(f"{request.scheme}://{request.host}").origin()
    except ValueError:
        raise Refusal("bad_host", "The Host header cannot be read.") from None


def _require_own_site(request: web.Request) -> None:
    site = request.app[SITE]
    name = own_url(request).host or ""
    public_name = URL(site.public_url).host if site.public_url else None
    # A stranger's site can point its own name at 127.0.0.1, and so pass the Origin check.
    if site.loopback_only and not is_loopback(name) and name != public_name:
        raise Refusal(
            "bad_host", "This server answers only to localhost. Behind a proxy, set --public-url."
        )
    # Programs send no Origin; browsers always do, when it matters.
    origin = request.headers.get(hdrs.ORIGIN)
    if origin not in (None, site.public_url, f"http://{request.host}", f"https://{request.host}"):
        raise Refusal("bad_origin", "Pages from other sites may not use this server.")


def _refuse(code: str, message: str) -> web.Response:
    return reply(Refused(code, message), _STATUS.get(code, 400))
