"""The review of a game, for those who played it."""

import asyncio

from aiohttp import web
from msgspec import Struct

from twentyfour.game.review import review
from twentyfour.server.context import HOST
from twentyfour.server.long_work import LONG_WORK
from twentyfour.server.messages import read_body, reply
from twentyfour.storage.match_log import unreadable_match

routes = web.RouteTableDef()


class Wanted(Struct):
    token: str
    game: int | None = None


# A POST, to keep the token out of addresses, and so out of logs and browser history.
@routes.post("/page/matches/{id}/review")
async def review_game(request: web.Request) -> web.Response:
    wanted = await read_body(request, Wanted)
    # Reading waits its turn too: live matches commit through the same database thread.
    async with request.app[LONG_WORK]:
        seats, log = await request.app[HOST].history(request.match_info["id"], wanted.token)
        try:
            reviewed = await asyncio.to_thread(review, log, wanted.game)
        except (ValueError, AssertionError, LookupError) as error:
            raise unreadable_match() from error
        return reply({"seats": seats, "review": reviewed})
