"""The web application, put together."""

from aiohttp import web

from twentyfour.host.host import Host
from twentyfour.host.school.school import School
from twentyfour.server import devices, static
from twentyfour.server.context import DATABASE, HOST, LIMITERS, SCHOOL, SITE, Site
from twentyfour.server.long_work import WORK_QUEUES, WorkQueues
from twentyfour.server.messages import reply
from twentyfour.server.net import middleware
from twentyfour.server.net.coarse_clock import CoarseClock
from twentyfour.server.net.limits import Limiters, Limits
from twentyfour.server.routes import (
    answers,
    cards,
    languages,
    matches,
    network,
    own_matches,
    players,
    practice,
    progress,
    reviews,
    sockets,
    solutions,
    worksheets,
)
from twentyfour.server.routes.school import classes, holding, lessons, public, reports, rosters
from twentyfour.server.wiper import keep_wiping


def make_app(host: Host, site: Site | None = None, limits: Limits | None = None) -> web.Application:
    limits = limits or Limits()
    app = web.Application(
        # A request that is refused may have moved players to a new key, so it sets the cookie too.
        middlewares=[devices.keep_key_in_cookie, middleware.check_request],
        client_max_size=limits.message_bytes,
    )
    app[HOST] = host
    app[SCHOOL] = School(host)
    app[DATABASE] = host.database
    app[SITE] = site or Site()
    app[LIMITERS] = Limiters(limits, host.clock)
    app[WORK_QUEUES] = WorkQueues()
    app[sockets.CLIENTS] = set()
    app[sockets.LINKS_CLOCK] = CoarseClock(host.clock)
    app.on_response_prepare.append(middleware.add_headers)
    app.on_shutdown.append(sockets.close_all)
    app.on_shutdown.append(_close_school)
    app.cleanup_ctx.append(keep_wiping)
    app.router.add_get("/healthz", _health)
    app.router.add_get("/readyz", _readiness)
    app.add_routes(matches.routes)
    app.add_routes(sockets.routes)
    app.add_routes(answers.routes)
    app.add_routes(cards.routes)
    app.add_routes(languages.routes)
    app.add_routes(network.routes)
    app.add_routes(own_matches.routes)
    app.add_routes(players.routes)
    app.add_routes(practice.routes)
    app.add_routes(progress.routes)
    app.add_routes(reviews.routes)
    app.add_routes(solutions.routes)
    app.add_routes(worksheets.routes)
    app.add_routes([*classes.routes, *lessons.routes, *public.routes])
    app.add_routes([*reports.routes, *rosters.routes])
    app.add_routes(holding.routes)
    app.add_routes(static.routes())
    return app


async def _close_school(app: web.Application) -> None:
    app[SCHOOL].close()


async def _health(request: web.Request) -> web.Response:
    return reply({"status": "ok"})


async def _readiness(request: web.Request) -> web.Response:
    await request.app[DATABASE].try_a_write()
    return reply({"status": "ok"})
