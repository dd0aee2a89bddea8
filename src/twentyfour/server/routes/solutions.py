"""Every solution of a hand, for the solver page."""

from aiohttp import web
from msgspec import Struct

from twentyfour.arithmetic.solver.explain import Explanation, explain
from twentyfour.practice.attempts import FourCards
from twentyfour.server.messages import Reply, read_body, reply

routes = web.RouteTableDef()


class SolveRequest(Struct):
    cards: FourCards


@routes.post("/page/solve")
async def solve_hand(request: web.Request) -> Reply[Explanation]:
    asked = await read_body(request, SolveRequest)
    return reply(explain(tuple(sorted(asked.cards))))
