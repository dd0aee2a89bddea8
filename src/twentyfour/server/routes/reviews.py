"""The review of a game, for those who played it."""

from aiohttp import web
from msgspec import Struct

from twentyfour.game.review import Review
from twentyfour.server.context import DATABASE, HOST
from twentyfour.server.long_work import long_turn
from twentyfour.server.messages import Reply, read_body, reply

routes = web.RouteTableDef()


class ReviewRequest(Struct):
    token: str
    game: int | None = None


class ReviewReply(Struct):
    # Those that the token holds.
    seats: tuple[int, ...]
    # Whose each of those is, if it is a player's.
    players: list[int | None]
    review: Review


# A POST, to keep the token out of addresses, and so out of logs and browser history.
@routes.post("/page/matches/{id}/review")
async def review_game(request: web.Request) -> Reply[ReviewReply]:
    body = await read_body(request, ReviewRequest)
    host, match_id = request.app[HOST], request.match_info["id"]
    async with long_turn(request):
        seats, review = await host.review(match_id, body.token, body.game)
        seated = await request.app[DATABASE].matches.players(match_id)
        return reply(ReviewReply(seats, [seated[seat] for seat in seats], review))
