"""Routes that open a match and bring a friend to it."""

from io import BytesIO

import segno
from aiohttp import web

from twentyfour.game.options import NewMatch
from twentyfour.server.context import HOST, LIMITERS, SITE
from twentyfour.server.messages import NewSeat, read_body, reply
from twentyfour.server.net.middleware import client_address, is_loopback, own_url

# Drawing a QR code is as much work as this many plain requests.
_DRAWING_COST = 30

routes = web.RouteTableDef()


@routes.post("/api/v1/matches")
async def open_match(request: web.Request) -> web.Response:
    wanted = await read_body(request, NewMatch)
    request.app[LIMITERS].new_matches.spend(client_address(request))
    ticket = await request.app[HOST].open(wanted.options(), (wanted.name, wanted.other_name))
    return reply(ticket._asdict(), status=201)


@routes.post("/api/v1/matches/{id}/seats")
async def take_seat(request: web.Request) -> web.Response:
    wanted = await read_body(request, NewSeat)
    token = await request.app[HOST].join(request.match_info["id"], wanted.name)
    return reply({"token": token}, status=201)


@routes.get("/api/v1/codes/{code}")
async def look_up_code(request: web.Request) -> web.Response:
    # Paid for in advance, so that a right guess past the limit tells nothing either.
    guesses = request.app[LIMITERS].failed_codes.spend(client_address(request))
    match_id = await request.app[HOST].id_for_code(request.match_info["code"])
    guesses.give_back()
    return reply({"id": match_id})


@routes.get("/page/matches/{id}/invite")
async def describe_invite(request: web.Request) -> web.Response:
    invite = await request.app[HOST].invite(request.match_info["id"])
    site = request.app[SITE]
    return reply(
        {
            "name": invite.name,
            "cards_each": invite.options.cards_each,
            "code": invite.code,
            "link": _invite_link(request),
            "reachable": bool(site.public_url) or not site.loopback_only,
        }
    )


@routes.get("/page/matches/{id}/invite.svg")
async def draw_invite(request: web.Request) -> web.Response:
    await request.app[HOST].invite(request.match_info["id"])
    request.app[LIMITERS].requests.spend(client_address(request), _DRAWING_COST)
    picture = BytesIO()
    # Choosing the best mask takes eight times as long, and any mask scans.
    code = segno.make_qr(_invite_link(request), mask=0)
    code.save(picture, kind="svg", light="#fff", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


def _invite_link(request: web.Request) -> str:
    site, url = request.app[SITE], own_url(request)
    # To a friend's device, "localhost" is that device.
    lan_url = site.lan_url if is_loopback(url.host or "") else None
    return f"{site.public_url or lan_url or url}/game/{request.match_info['id']}"
