"""The web application, put together."""

import asyncio

from aiohttp import web

from twentyfour.app.caller import Application
from twentyfour.app.limits import Limits
from twentyfour.base.text import t
from twentyfour.host.host import Host
from twentyfour.server import calls, sockets, static
from twentyfour.server.awake import KeepAwake
from twentyfour.server.context import APPLICATION, SITE, Site
from twentyfour.server.net import middleware
from twentyfour.server.net.coarse_clock import CoarseClock
from twentyfour.server.wiper import keep_wiping
from twentyfour.storage.errors import StorageError

READY_WITHIN_SECONDS = 2


def make_app(
    host: Host, site: Site | None = None, limits: Limits | None = None, staff_key: str = ""
) -> web.Application:
    app = web.Application(middlewares=[calls.keep_key_in_cookie, middleware.check_request])
    app[APPLICATION] = Application(
        host, limits or Limits(), asyncio.to_thread, KeepAwake().set, staff_key
    )
    app[SITE] = site or Site()
    app[sockets.CLIENTS] = set()
    app[sockets.LINKS_CLOCK] = CoarseClock(host.clock)
    app.on_response_prepare.append(middleware.add_headers)
    # First, or a match would take the closing sockets for players who have left.
    app.on_shutdown.append(_stop_play)
    app.on_shutdown.append(sockets.close_all)
    app.cleanup_ctx.append(keep_wiping)
    app.router.add_get("/healthz", _health)
    app.router.add_get("/readyz", _readiness)
    for folder in ("api", "page"):
        app.router.add_route("*", f"/{folder}/{{path:(?s:.*)}}", calls.serve_call)
    app.add_routes(static.routes())
    return app


async def _stop_play(app: web.Application) -> None:
    app[APPLICATION].school.close()
    app[APPLICATION].host.stop_play()


async def _health(request: web.Request) -> web.Response:
    return web.Response(body=b'{"status":"ok"}', content_type="application/json")


async def _readiness(request: web.Request) -> web.Response:
    try:
        async with asyncio.timeout(READY_WITHIN_SECONDS):
            await request.app[APPLICATION].host.database.try_a_write()
    except TimeoutError:
        raise StorageError(t("The database is not answering.")) from None
    return await _health(request)
