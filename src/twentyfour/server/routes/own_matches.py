"""Players' own matches, for our page. Each request here is safe to send twice."""

from contextlib import suppress
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.options import Level, require_playable
from twentyfour.game.seats import other
from twentyfour.game.setup.presets import PageMatch, five_minutes
from twentyfour.host.host import Host
from twentyfour.host.keys import match_id_for
from twentyfour.server.context import DATABASE, HOST, LIMITERS
from twentyfour.server.devices import (
    DeviceRequest,
    EmptyReply,
    Number,
    PlayerRequest,
    RetryKey,
    limit_new_players,
    now,
    read_from_device,
)
from twentyfour.server.language import request_language
from twentyfour.server.long_work import long_turn
from twentyfour.server.messages import Reply, read_body, reply
from twentyfour.server.net.middleware import client_address
from twentyfour.storage.database import Database
from twentyfour.storage.errors import DamagedMatch
from twentyfour.storage.people.players import Player, Wanted
from twentyfour.storage.people.seats import ListedGame, seat_token

MOST_ADOPTED_AT_ONCE = 20

routes = web.RouteTableDef()


class JoinRequest(DeviceRequest):
    name: str = ""


class OpenRequest(JoinRequest, kw_only=True):
    key: RetryKey
    # With none, the game that is suggested for the player.
    options: PageMatch | None = None
    # For the second seat, on one screen.
    other_player: Number | None = None
    other_name: str = ""


class SavedSeat(Struct):
    id: str
    token: str
    # When it was last played, in milliseconds since 1970.
    at: Annotated[int, Meta(ge=0, le=2**53)] = 2**53


class AdoptRequest(DeviceRequest):
    games: Annotated[list[SavedSeat], Meta(max_length=MOST_ADOPTED_AT_ONCE)]


class SeatedRequest(Struct):
    # The token that opens the seat.
    seat: str


class Suggestion(Struct):
    level: Level
    options: PageMatch


class MovingGame(Struct):
    """One whose standing may be about to change."""

    id: str
    answering: bool


class HomeReply(Struct):
    players: list[Player]
    player: int | None
    # The player's unfinished games, latest first.
    games: list[ListedGame]
    moving: list[MovingGame]
    stars: dict[Level, int]
    suggested: Suggestion
    # Whether the player has ever played a round or practised a hand.
    played: bool
    # Changes if the host goes back to version 1 and upgrades again, which undoes every adoption.
    site: str


class OpenReply(Struct):
    id: str
    token: str
    code: str | None
    player: int


class JoinReply(Struct):
    token: str
    player: int


class OwnSeatReply(Struct):
    token: str | None


class FriendReply(Struct):
    deleted: bool
    wants_rematch: bool


class EndingReply(Struct):
    # Whose game it was, and so whose the next one is.
    player: int | None
    stars: dict[Level, int]
    # Whether the game that has just ended earned more stars than any before it.
    new_star: bool
    suggested: Suggestion


@routes.post("/page/home")
async def describe_home(request: web.Request) -> Reply[HomeReply]:
    body, database = await read_from_device(request, DeviceRequest), request.app[DATABASE]
    overview = await database.records.overview(body.device, body.token, body.player)
    players, player, unfinished, (stars, level), played = overview
    # Before anything else is awaited, so that it is no newer than the list.
    moving = _moving(request.app[HOST], unfinished)
    games = [game for game in unfinished if not await _is_deserted(database, game)]
    site = await database.players.site_id()
    return reply(HomeReply(players, player, games, moving, stars, _suggestion(level), played, site))


@routes.post("/page/matches")
async def open_match(request: web.Request) -> Reply[OpenReply]:
    body, database = await read_from_device(request, OpenRequest), request.app[DATABASE]
    wanted = [Wanted(body.player, tidy_name(body.name))]
    if body.options:
        require_playable(body.options.options())
        if body.options.opponent == "same-screen":
            wanted.append(Wanted(body.other_player, tidy_name(body.other_name)))
    request.app[LIMITERS].new_matches.spend(client_address(request))
    first, second = (*await _choose(request, body, wanted), None)[:2]
    assert first
    chosen = body.options or five_minutes((await database.records.ladder(first)).suggested)
    match_id = match_id_for(body.token, body.key)
    code = await request.app[HOST].open_between(match_id, chosen.options(), (first, second))
    return reply(OpenReply(match_id, seat_token(body.token, first), code, first), status=201)


@routes.post("/page/matches/{id}/join")
async def join_match(request: web.Request) -> Reply[JoinReply]:
    body, match_id = await read_from_device(request, JoinRequest), request.match_info["id"]
    host, database = request.app[HOST], request.app[DATABASE]
    inviter, player = await database.matches.players(match_id)
    if player not in [each.number for each in await database.players.held(body.device)]:
        # First, so that no player is made for a seat that has gone.
        await host.invite(match_id)
        (player,) = await _choose(request, body, [Wanted(body.player, tidy_name(body.name))])
        if player == inviter:
            raise Refusal("same_player", t("This is your own invite. Send it to your friend."))
        await host.join_as(match_id, player)
    assert player
    return reply(JoinReply(seat_token(body.token, player), player), status=201)


@routes.post("/page/matches/{id}/seat")
async def find_seat(request: web.Request) -> Reply[OwnSeatReply]:
    """The seat of the player who is asking, or else of another on this device."""
    body, database = await read_from_device(request, DeviceRequest), request.app[DATABASE]
    seated = await database.matches.players(request.match_info["id"])
    own = [
        each.number for each in await database.players.held(body.device) if each.number in seated
    ]
    player = body.player if body.player in own else next(iter(own), None)
    return reply(OwnSeatReply(seat_token(body.token, player) if player else None))


@routes.post("/page/matches/{id}/remove")
async def remove_match(request: web.Request) -> Reply[EmptyReply]:
    body = await read_body(request, SeatedRequest)
    try:
        await request.app[HOST].remove(request.match_info["id"], body.seat)
    except Refusal as refusal:
        if refusal.code != "unknown_match":
            raise
    return reply(EmptyReply())


@routes.post("/page/matches/{id}/ending")
async def describe_ending(request: web.Request) -> Reply[EndingReply]:
    body, match_id = await read_body(request, SeatedRequest), request.match_info["id"]
    database = request.app[DATABASE]
    seats = await request.app[HOST].seats(match_id, body.seat)
    player = (await database.matches.players(match_id))[seats[0]]
    stars, level = await database.records.ladder(player)
    new_star = await database.records.earned_new_star(player, match_id)
    return reply(EndingReply(player, stars, new_star, _suggestion(level)))


@routes.post("/page/matches/{id}/friend")
async def describe_friend(request: web.Request) -> Reply[FriendReply]:
    body, match_id = await read_body(request, SeatedRequest), request.match_info["id"]
    host = request.app[HOST]
    friend = other((await host.seats(match_id, body.seat))[0])
    deleted = await request.app[DATABASE].matches.is_deserted(match_id)
    view = host.moving(match_id)
    asked = view is not None and view.phase == "over" and view.players[friend].ready
    return reply(FriendReply(deleted, asked))


@routes.post("/page/players/games")
async def list_games(request: web.Request) -> Reply[list[ListedGame]]:
    body = await read_from_device(request, PlayerRequest)
    return reply(await request.app[DATABASE].records.games(body.device, body.token, body.player))


@routes.post("/page/players/adopt")
async def adopt_games(request: web.Request) -> Reply[EmptyReply]:
    """For seats that a browser took before games had players."""
    body = await read_from_device(request, AdoptRequest)
    await limit_new_players(request, body)
    async with long_turn(request):
        for game in body.games:
            # One that has expired or is damaged must not hold back the rest.
            with suppress(Refusal, DamagedMatch):
                await request.app[HOST].adopt(
                    game.id, game.token, body.device, body.player, game.at // 1000
                )
    return reply(EmptyReply())


async def _choose(request: web.Request, body: DeviceRequest, wanted: list[Wanted]) -> list[int]:
    await limit_new_players(request, body, *(each.name for each in wanted))
    players, say = request.app[DATABASE].players, request_language.get().say
    return await players.choose(body.device, wanted, now(request), say)


def _moving(host: Host, games: list[ListedGame]) -> list[MovingGame]:
    return [
        MovingGame(game.id, view.phase == "answering")
        for game in games
        if (view := host.moving(game.id)) and view.phase not in ("waiting", "paused")
    ]


async def _is_deserted(database: Database, game: ListedGame) -> bool:
    nameless = game.opponent == "friend" and game.players[other(game.seat)] == ""
    return nameless and await database.matches.is_deserted(game.id)


def _suggestion(level: Level) -> Suggestion:
    return Suggestion(level, five_minutes(level))
