"""Every solution of a hand, for the solver page."""

from aiohttp import web
from msgspec import Struct

from twentyfour.arithmetic.solver.explain import explain
from twentyfour.practice.attempts import FourCards
from twentyfour.server.messages import read_body, reply

routes = web.RouteTableDef()


class Wanted(Struct):
    cards: FourCards


@routes.post("/page/solve")
async def solve_hand(request: web.Request) -> web.Response:
    wanted = await read_body(request, Wanted)
    return reply(explain(tuple(sorted(wanted.cards))))
