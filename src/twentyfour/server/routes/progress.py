"""Players and their progress. The token travels in a POST body, never in an address."""

from datetime import date
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.host.keys import token_hash
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.daily import daily_hands
from twentyfour.practice.progress import Trend, trends
from twentyfour.practice.scheduler import SPRINT_HANDS
from twentyfour.server.context import DATABASE, LIMITERS
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import Reply, read_body, reply
from twentyfour.server.net.middleware import client_address
from twentyfour.storage.practice_log import Profile

Number = Annotated[int, Meta(ge=1, le=2**53)]

routes = web.RouteTableDef()


class PlayerRequest(Struct, kw_only=True):
    # The page makes its own token, so that nothing is stored until there is something to keep.
    token: Annotated[str, Meta(pattern="^[0-9a-f]{48}$")]
    # With none, the browser's first player.
    player: Number | None = None

    @property
    def owner(self) -> bytes:
        return token_hash(self.token)


class ProfileRequest(PlayerRequest):
    day: date


class NameRequest(PlayerRequest):
    name: str


class AttemptRequest(PlayerRequest):
    key: Annotated[str, Meta(pattern="^[0-9a-f]{8,48}$")]
    day: date
    attempt: Attempt


class SprintRequest(PlayerRequest):
    score: Annotated[int, Meta(ge=0, le=SPRINT_HANDS)]


class PlayerReply(Struct):
    player: int


class EmptyReply(Struct):
    pass


@routes.post("/page/progress/profile")
async def read_profile(request: web.Request) -> Reply[Profile]:
    body = await read_body(request, ProfileRequest)
    return reply(await request.app[DATABASE].practice.profile(body.owner, body.player, body.day))


@routes.post("/page/progress/trends")
async def read_trends(request: web.Request) -> Reply[list[Trend]]:
    body = await read_body(request, PlayerRequest)
    tallies = await request.app[DATABASE].practice.tallies(body.owner, _require_player(body))
    return reply(await off_the_loop(request, trends, tallies))


@routes.post("/page/progress/attempt")
async def record_attempt(request: web.Request) -> Reply[PlayerReply]:
    body = await read_body(request, AttemptRequest)
    key = await _daily_key(request, body) if body.attempt.mode == "daily" else body.key
    await _limit_first_player(request, body)
    practice = request.app[DATABASE].practice
    player = await practice.record(body.owner, body.player, key, body.day, body.attempt)
    return reply(PlayerReply(player))


@routes.post("/page/progress/sprint")
async def record_sprint(request: web.Request) -> Reply[PlayerReply]:
    body = await read_body(request, SprintRequest)
    await _limit_first_player(request, body)
    practice = request.app[DATABASE].practice
    return reply(PlayerReply(await practice.record_sprint(body.owner, body.player, body.score)))


@routes.post("/page/progress/add")
async def add_player(request: web.Request) -> Reply[PlayerReply]:
    body = await read_body(request, NameRequest)
    name = _require_name(body)
    request.app[LIMITERS].new_players.spend(client_address(request))
    player = await request.app[DATABASE].players.add(body.owner, name)
    return reply(PlayerReply(player), status=201)


@routes.post("/page/progress/rename")
async def rename_player(request: web.Request) -> Reply[PlayerReply]:
    body = await read_body(request, NameRequest)
    name = _require_name(body)
    await _limit_first_player(request, body)
    player = await request.app[DATABASE].players.rename(body.owner, body.player, name)
    return reply(PlayerReply(player))


@routes.post("/page/progress/delete")
async def delete_player(request: web.Request) -> Reply[EmptyReply]:
    body = await read_body(request, PlayerRequest)
    await request.app[DATABASE].players.delete(body.owner, _require_player(body))
    return reply(EmptyReply())


async def _limit_first_player(request: web.Request, body: PlayerRequest) -> None:
    """A browser's first write makes a player, which counts as adding one."""
    if not body.player and not await request.app[DATABASE].players.owned(body.owner):
        request.app[LIMITERS].new_players.spend(client_address(request))


async def _daily_key(request: web.Request, body: AttemptRequest) -> str:
    """The same for every try at one of a day's hands, so that only the first counts."""
    hands = await off_the_loop(request, daily_hands, body.day)
    if body.attempt.cards not in hands:
        raise Refusal("bad_message", t("That hand is not in the day's set."))
    return f"{body.day} {body.attempt.tier}"


def _require_player(body: PlayerRequest) -> int:
    if body.player is None:
        raise Refusal("bad_message", t("Say which player."))
    return body.player


def _require_name(body: NameRequest) -> str:
    if name := tidy_name(body.name):
        return name
    raise Refusal("bad_name", t("Type a name first."))
