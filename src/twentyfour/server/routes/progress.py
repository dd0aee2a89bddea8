"""Players' progress. The device's key travels in a POST body, never in an address."""

from datetime import date
from random import Random
from typing import Annotated

from aiohttp import web
from msgspec import Meta, Struct

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.practice import record
from twentyfour.practice.attempts import Attempt, FourCards, rating
from twentyfour.practice.daily import SHOWN, DailyHint, daily_hands
from twentyfour.practice.kinds import Kind
from twentyfour.practice.progress import Trend, trends
from twentyfour.practice.scheduler import SPRINT_HANDS
from twentyfour.server.context import DATABASE
from twentyfour.server.devices import (
    DeviceRequest,
    PlayerReply,
    PlayerRequest,
    RetryKey,
    limit_new_players,
    now,
    read_from_device,
)
from twentyfour.server.long_work import off_the_loop
from twentyfour.server.messages import Reply, reply
from twentyfour.storage.people.practice_log import Profile, Who
from twentyfour.storage.people.records import Evidence

routes = web.RouteTableDef()


class PracticeRequest(DeviceRequest, kw_only=True):
    # From a screen that opened with no player. It must not fall to one who has come since.
    newcomer: bool = False

    @property
    def who(self) -> Who:
        return self.player or ("newcomer" if self.newcomer else None)


class ProfileRequest(PracticeRequest):
    day: date


class AttemptRequest(PracticeRequest):
    key: RetryKey
    day: date
    attempt: Attempt


class HintRequest(PracticeRequest):
    day: date
    cards: FourCards
    rung: Annotated[int, Meta(ge=0, le=SHOWN)]


class SprintRequest(PracticeRequest):
    score: Annotated[int, Meta(ge=0, le=SPRINT_HANDS)]


class GamesReply(Struct):
    records: list[record.OpponentRecord]
    speeds: list[record.SpeedSpell]
    # From the latest rounds and practice hands together.
    kinds: list[record.KindScore]
    weakest: Kind | None
    # Hands of the weakest kind.
    to_practise: list[Hand]


@routes.post("/page/progress/profile")
async def read_profile(request: web.Request) -> Reply[Profile]:
    body = await read_from_device(request, ProfileRequest)
    return reply(await request.app[DATABASE].practice.profile(body.device, body.who, body.day))


@routes.post("/page/progress/trends")
async def read_trends(request: web.Request) -> Reply[list[Trend]]:
    body = await read_from_device(request, PlayerRequest)
    tallies = await request.app[DATABASE].practice.tallies(body.device, body.player)
    return reply(await off_the_loop(request, trends, tallies))


@routes.post("/page/progress/games")
async def read_games(request: web.Request) -> Reply[GamesReply]:
    body = await read_from_device(request, PlayerRequest)
    evidence = await request.app[DATABASE].records.evidence(body.device, body.player)
    return reply(await off_the_loop(request, _weigh, evidence))


@routes.post("/page/progress/attempt")
async def record_attempt(request: web.Request) -> Reply[PlayerReply]:
    body = await read_from_device(request, AttemptRequest)
    key = body.key
    if body.attempt.mode == "daily":
        # The same for every try at one of a day's hands, so that only the first counts.
        key = f"{body.day} {await _daily_tier(request, body.day, body.attempt.cards)}"
    await limit_new_players(request, body)
    player = await request.app[DATABASE].practice.record(
        body.device, body.who, key, body.day, body.attempt, now(request)
    )
    return reply(PlayerReply(player))


@routes.post("/page/progress/hint")
async def record_hint(request: web.Request) -> Reply[PlayerReply]:
    """Help with a daily hand, which then counts on whichever device the hand is finished."""
    body = await read_from_device(request, HintRequest)
    hint = DailyHint(await _daily_tier(request, body.day, body.cards), body.rung)
    await limit_new_players(request, body)
    practice = request.app[DATABASE].practice
    player = await practice.record_hint(body.device, body.who, body.day, hint, now(request))
    return reply(PlayerReply(player))


@routes.post("/page/progress/sprint")
async def record_sprint(request: web.Request) -> Reply[PlayerReply]:
    body = await read_from_device(request, SprintRequest)
    await limit_new_players(request, body)
    practice = request.app[DATABASE].practice
    player = await practice.record_sprint(body.device, body.who, body.score, now(request))
    return reply(PlayerReply(player))


def _weigh(evidence: Evidence) -> GamesReply:
    kinds = record.kind_scores([*evidence.rounds, *map(record.practised, evidence.practice)])
    weakest = record.weakest(kinds)
    hands = record.hands_to_practise(weakest, Random()) if weakest else []
    return GamesReply(evidence.records, evidence.speeds, kinds, weakest, hands)


async def _daily_tier(request: web.Request, day: date, cards: Hand) -> Tier:
    if cards not in await off_the_loop(request, daily_hands, day):
        raise Refusal("bad_message", t("That hand is not in the day's set."))
    return rating(cards).tier
