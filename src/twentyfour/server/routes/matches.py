"""Routes that open a match and bring a friend to it."""

from io import BytesIO

from aiohttp import web
from msgspec import Struct

from twentyfour.game.options import NewMatch
from twentyfour.game.setup.offer import Offer, on_offer
from twentyfour.game.setup.terms import guest_terms
from twentyfour.host.keys import MatchKeys
from twentyfour.server.context import HOST, LIMITERS
from twentyfour.server.links import is_reachable, link_to, qr_code
from twentyfour.server.messages import Reply, read_body, reply
from twentyfour.server.net.middleware import client_address

routes = web.RouteTableDef()


class SeatRequest(Struct, forbid_unknown_fields=True):
    name: str = ""


class SeatReply(Struct):
    token: str


class CodeReply(Struct):
    id: str


class InviteReply(Struct):
    name: str
    cards_each: int
    code: str
    link: str
    # Whether another device could open the link.
    reachable: bool
    # How the game differs from the classic one, for the guest.
    terms: list[str]


@routes.get("/page/options")
async def describe_options(request: web.Request) -> Reply[Offer]:
    # The first screen waits for this, and it shrinks to a quarter.
    offer = reply(on_offer())
    offer.enable_compression()
    return offer


@routes.post("/api/v1/matches")
async def open_match(request: web.Request) -> Reply[MatchKeys]:
    body = await read_body(request, NewMatch)
    request.app[LIMITERS].new_matches.spend(client_address(request))
    keys = await request.app[HOST].open(body.options(), (body.name, body.other_name))
    return reply(keys, status=201)


@routes.post("/api/v1/matches/{id}/seats")
async def take_seat(request: web.Request) -> Reply[SeatReply]:
    body = await read_body(request, SeatRequest)
    token = await request.app[HOST].join(request.match_info["id"], body.name)
    return reply(SeatReply(token), status=201)


@routes.get("/api/v1/codes/{code}")
async def look_up_code(request: web.Request) -> Reply[CodeReply]:
    with request.app[LIMITERS].failed_codes.guess(client_address(request)):
        match_id = await request.app[HOST].id_for_code(request.match_info["code"])
    return reply(CodeReply(match_id))


@routes.get("/page/matches/{id}/invite")
async def describe_invite(request: web.Request) -> Reply[InviteReply]:
    invite = await request.app[HOST].invite(request.match_info["id"])
    link, reachable = _invite_link(request), is_reachable(request)
    cards_each, terms = invite.options.cards_each, guest_terms(invite.options)
    return reply(InviteReply(invite.name, cards_each, invite.code, link, reachable, [*terms]))


@routes.get("/page/matches/{id}/invite.svg")
async def draw_invite(request: web.Request) -> web.Response:
    await request.app[HOST].invite(request.match_info["id"])
    picture = BytesIO()
    code = qr_code(request, _invite_link(request))
    code.save(picture, kind="svg", light="#fff", omitsize=True)
    return web.Response(body=picture.getvalue(), content_type="image/svg+xml")


def _invite_link(request: web.Request) -> str:
    return link_to(request, f"/game/{request.match_info['id']}")
