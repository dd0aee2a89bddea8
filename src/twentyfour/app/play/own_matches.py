"""Players' own matches, for our page. Each request here is safe to send twice."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import (
    DeviceRequest,
    Number,
    PlayerRequest,
    RetryKey,
    limit_new_players,
)
from twentyfour.app.messages import EmptyReply
from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.occupants import Level
from twentyfour.game.options import Options, require_playable
from twentyfour.game.seats import other
from twentyfour.game.setup.presets import five_minutes
from twentyfour.host.host import Host
from twentyfour.host.keys import match_id_for
from twentyfour.storage.database import Database
from twentyfour.storage.errors import DamagedMatch
from twentyfour.storage.people.players import Player, Wanted
from twentyfour.storage.people.seats import ListedGame, seat_token

MOST_ADOPTED_AT_ONCE = 20


class JoinRequest(DeviceRequest):
    name: str = ""


class OpenRequest(JoinRequest, kw_only=True):
    key: RetryKey
    # With none, the game that is suggested for the player.
    options: Options | None = None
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
    options: Options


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


async def describe_home(caller: Caller, request: DeviceRequest) -> HomeReply:
    database = caller.database
    overview = await database.records.overview(request.device, request.token, request.player)
    players, player, unfinished, (stars, level), played = overview
    # Before anything else is awaited, so that it is no newer than the list.
    moving = _moving(caller.host, unfinished)
    games = [game for game in unfinished if not await _is_deserted(database, game)]
    site = await database.players.site_id()
    return HomeReply(players, player, games, moving, stars, _suggestion(level), played, site)


async def open_match(caller: Caller, request: OpenRequest) -> OpenReply:
    database = caller.database
    wanted = [Wanted(request.player, tidy_name(request.name))]
    if request.options:
        require_playable(request.options)
        if request.options.shares_screen:
            wanted.append(Wanted(request.other_player, tidy_name(request.other_name)))
    caller.limiters.new_matches.spend(caller.address)
    first, second = (*await _choose(caller, request, wanted), None)[:2]
    assert first
    chosen = request.options or five_minutes((await database.records.ladder(first)).suggested)
    match_id = match_id_for(request.token, request.key)
    code = await caller.host.open_between(match_id, chosen, (first, second))
    return OpenReply(match_id, seat_token(request.token, first), code, first)


async def join_match(caller: Caller, match_id: str, request: JoinRequest) -> JoinReply:
    host, database = caller.host, caller.database
    inviter, player = await database.matches.players(match_id)
    if player not in [each.number for each in await database.players.held(request.device)]:
        # First, so that no player is made for a seat that has gone.
        await host.invite(match_id)
        (player,) = await _choose(
            caller, request, [Wanted(request.player, tidy_name(request.name))]
        )
        if player == inviter:
            raise Refusal("same_player", t("This is your own invite. Send it to your friend."))
        await host.join_as(match_id, player)
    assert player
    return JoinReply(seat_token(request.token, player), player)


async def find_seat(caller: Caller, match_id: str, request: DeviceRequest) -> OwnSeatReply:
    """The seat of the player who is asking, or else of another on this device."""
    database = caller.database
    seated = await database.matches.players(match_id)
    own = [
        each.number for each in await database.players.held(request.device) if each.number in seated
    ]
    player = request.player if request.player in own else next(iter(own), None)
    return OwnSeatReply(seat_token(request.token, player) if player else None)


async def remove_match(caller: Caller, match_id: str, request: SeatedRequest) -> EmptyReply:
    try:
        await caller.host.remove(match_id, request.seat)
    except Refusal as refusal:
        if refusal.code != "unknown_match":
            raise
    return EmptyReply()


async def describe_ending(caller: Caller, match_id: str, request: SeatedRequest) -> EndingReply:
    database = caller.database
    seats = await caller.host.seats(match_id, request.seat)
    player = (await database.matches.players(match_id))[seats[0]]
    stars, level = await database.records.ladder(player)
    new_star = await database.records.earned_new_star(player, match_id)
    return EndingReply(player, stars, new_star, _suggestion(level))


async def describe_friend(caller: Caller, match_id: str, request: SeatedRequest) -> FriendReply:
    host = caller.host
    friend = other((await host.seats(match_id, request.seat))[0])
    deleted = await caller.database.matches.is_deserted(match_id)
    view = host.moving(match_id)
    asked = view is not None and view.phase == "over" and view.players[friend].ready
    return FriendReply(deleted, asked)


async def list_games(caller: Caller, request: PlayerRequest) -> list[ListedGame]:
    return await caller.database.records.games(request.device, request.token, request.player)


async def adopt_games(caller: Caller, request: AdoptRequest) -> EmptyReply:
    """For seats that a browser took before games had players."""
    await limit_new_players(caller, request)
    async with caller.long_turn():
        for game in request.games:
            # One that has expired or is damaged must not hold back the rest.
            with suppress(Refusal, DamagedMatch):
                await caller.host.adopt(
                    game.id, game.token, request.device, request.player, game.at // 1000
                )
    return EmptyReply()


async def _choose(caller: Caller, request: DeviceRequest, wanted: list[Wanted]) -> list[int]:
    await limit_new_players(caller, request, *(each.name for each in wanted))
    players, say = caller.database.players, caller.language.say
    return await players.choose(request.device, wanted, caller.now(), say)


def _moving(host: Host, games: list[ListedGame]) -> list[MovingGame]:
    return [
        MovingGame(game.id, view.phase == "answering")
        for game in games
        if (view := host.moving(game.id)) and view.phase not in ("waiting", "paused")
    ]


async def _is_deserted(database: Database, game: ListedGame) -> bool:
    nameless = "remote" in game.occupants and game.players[other(game.seat)] == ""
    return nameless and await database.matches.is_deserted(game.id)


def _suggestion(level: Level) -> Suggestion:
    return Suggestion(level, five_minutes(level))
