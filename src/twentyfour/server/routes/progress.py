"""Players and their progress. The token travels in a POST body, never in an address."""

from collections.abc import Callable
from datetime import date
from sqlite3 import Connection
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.base.names import tidy_name
from twentyfour.base.refusal import Refusal
from twentyfour.host.keys import token_hash
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.daily import daily_hands, streak
from twentyfour.practice.progress import trends
from twentyfour.practice.scheduler import SPRINT_HANDS
from twentyfour.server.context import HOST, LIMITERS
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import read_body, reply
from twentyfour.server.net.middleware import client_address
from twentyfour.storage import players, practice_log

Number = Annotated[int, Meta(ge=1, le=2**53)]

routes = web.RouteTableDef()


class Caller(Struct, kw_only=True):
    # The page makes its own token, so that nothing is stored until there is something to keep.
    token: Annotated[str, Meta(pattern="^[0-9a-f]{48}$")]
    # With none, the browser's first player.
    player: Number | None = None

    @property
    def owner(self) -> bytes:
        return token_hash(self.token)


class Opening(Caller):
    day: date


class Naming(Caller):
    name: str


class Played(Caller):
    key: Annotated[str, Meta(pattern="^[0-9a-f]{8,48}$")]
    day: date
    attempt: Attempt


class Sprinted(Caller):
    score: Annotated[int, Meta(ge=0, le=SPRINT_HANDS)]


@routes.post("/page/progress/profile")
async def read_profile(request: web.Request) -> web.Response:
    """A player who is gone gives way to the first; with none at all, `player` is null."""
    caller = await read_body(request, Opening)

    def read(db: Connection) -> dict[str, object]:
        everyone = players.owned(db, caller.owner)
        numbers = [player.number for player in everyone]
        number = caller.player if caller.player in numbers else next(iter(numbers), None)
        kept = practice_log.streak_days(db, number) if number else []
        return {
            "players": everyone,
            "player": number,
            "history": practice_log.history(db, number) if number else [],
            "daily": practice_log.daily_attempts(db, number, caller.day) if number else [],
            "streak": streak(kept, caller.day)._asdict(),
        }

    return reply(await request.app[HOST].database.read(read))


@routes.post("/page/progress/trends")
async def read_trends(request: web.Request) -> web.Response:
    caller = await read_body(request, Caller)
    number = _named(caller)
    tallies = await request.app[HOST].database.read(
        lambda db: practice_log.tallies(db, players.require(db, caller.owner, number))
    )
    return reply(await off_the_loop(request, trends, tallies))


@routes.post("/page/progress/attempt")
async def record_attempt(request: web.Request) -> web.Response:
    played = await read_body(request, Played)
    key = await _daily_key(request, played) if played.attempt.mode == "daily" else played.key
    return await _write_for(
        request,
        played,
        lambda db, number: practice_log.record(db, number, key, played.day, played.attempt),
    )


@routes.post("/page/progress/sprint")
async def record_sprint(request: web.Request) -> web.Response:
    sprinted = await read_body(request, Sprinted)
    return await _write_for(
        request, sprinted, lambda db, number: players.note_sprint(db, number, sprinted.score)
    )


@routes.post("/page/progress/add")
async def add_player(request: web.Request) -> web.Response:
    naming = await read_body(request, Naming)
    name = _name(naming)
    request.app[LIMITERS].new_players.spend(client_address(request))
    number = await request.app[HOST].database.write(lambda db: players.add(db, naming.owner, name))
    return reply({"player": number}, status=201)


@routes.post("/page/progress/rename")
async def rename_player(request: web.Request) -> web.Response:
    naming = await read_body(request, Naming)
    name = _name(naming)
    return await _write_for(
        request, naming, lambda db, number: players.rename(db, naming.owner, number, name)
    )


@routes.post("/page/progress/delete")
async def delete_player(request: web.Request) -> web.Response:
    caller = await read_body(request, Caller)
    number = _named(caller)
    await request.app[HOST].database.write(lambda db: players.delete(db, caller.owner, number))
    return reply({})


async def _write_for(
    request: web.Request, caller: Caller, work: Callable[[Connection, int], None]
) -> web.Response:
    """Commit the work for the caller's player, who is made if this is the browser's first."""
    database = request.app[HOST].database
    if not caller.player and not await database.read(lambda db: players.owned(db, caller.owner)):
        request.app[LIMITERS].new_players.spend(client_address(request))

    def write(db: Connection) -> int:
        number = players.require(db, caller.owner, caller.player)
        work(db, number)
        return number

    return reply({"player": await database.write(write)})


async def _daily_key(request: web.Request, played: Played) -> str:
    """The same for every try at one of a day's hands, so that only the first counts."""
    hands = await off_the_loop(request, daily_hands, played.day)
    if played.attempt.cards not in hands:
        raise Refusal("bad_message", "That hand is not in the day's set.")
    return f"{played.day} {played.attempt.tier}"


def _named(caller: Caller) -> int:
    if caller.player is None:
        raise Refusal("bad_message", "Say which player.")
    return caller.player


def _name(naming: Naming) -> str:
    if name := tidy_name(naming.name):
        return name
    raise Refusal("bad_name", "Type a name first.")
