"""The review of a game, for those who played it."""

from aiohttp import web
from msgspec import Struct

from twentyfour.game.review import Review
from twentyfour.server.context import HOST
from twentyfour.server.long_work import long_turn
from twentyfour.server.messages import Reply, read_body, reply

routes = web.RouteTableDef()


class ReviewRequest(Struct):
    token: str
    game: int | None = None


class ReviewReply(Struct):
    # Those that the token holds.
    seats: tuple[int, ...]
    review: Review


# A POST, to keep the token out of addresses, and so out of logs and browser history.
@routes.post("/page/matches/{id}/review")
async def review_game(request: web.Request) -> Reply[ReviewReply]:
    body = await read_body(request, ReviewRequest)
    host = request.app[HOST]
    async with long_turn(request):
        seats, review = await host.review(request.match_info["id"], body.token, body.game)
        return reply(ReviewReply(seats, review))
