"""Players' progress. The device's key travels in a POST body, never in an address."""

from datetime import date
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller
from twentyfour.app.devices import (
    DeviceRequest,
    PlayerReply,
    PlayerRequest,
    RetryKey,
    limit_new_players,
)
from twentyfour.arithmetic.difficulty.kinds import Kind
from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.results import HeadToHead, SpeedSpell
from twentyfour.practice import kind_scores
from twentyfour.practice.attempts import Attempt, FourCards, rating
from twentyfour.practice.daily import SHOWN, DailyHint, daily_hands
from twentyfour.practice.progress import Trend, trends
from twentyfour.practice.scheduler import SPRINT_HANDS
from twentyfour.storage.people.practice_log import Profile, Who
from twentyfour.storage.people.results import Evidence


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
    records: list[HeadToHead]
    speeds: list[SpeedSpell]
    # From the latest rounds and practice hands together.
    kinds: list[kind_scores.KindScore]
    weakest: Kind | None
    # Hands of the weakest kind.
    to_practise: list[Hand]


async def read_profile(caller: Caller, request: ProfileRequest) -> Profile:
    return await caller.database.practice.profile(request.device, request.who, request.day)


async def read_trends(caller: Caller, request: PlayerRequest) -> list[Trend]:
    tallies = await caller.database.practice.tallies(request.device, request.player)
    return await caller.short_job(trends, tallies)


async def read_games(caller: Caller, request: PlayerRequest) -> GamesReply:
    evidence = await caller.database.records.evidence(request.device, request.player)
    return await caller.short_job(_weigh, evidence)


async def record_attempt(caller: Caller, request: AttemptRequest) -> PlayerReply:
    key = request.key
    if request.attempt.mode == "daily":
        # The same for every try at one of a day's hands, so that only the first counts.
        key = f"{request.day} {await _daily_tier(caller, request.day, request.attempt.cards)}"
    await limit_new_players(caller, request)
    player = await caller.database.practice.record(
        request.device, request.who, key, request.day, request.attempt, caller.now()
    )
    return PlayerReply(player)


async def record_hint(caller: Caller, request: HintRequest) -> PlayerReply:
    """Help with a daily hand, which then counts on whichever device the hand is finished."""
    hint = DailyHint(await _daily_tier(caller, request.day, request.cards), request.rung)
    await limit_new_players(caller, request)
    practice = caller.database.practice
    player = await practice.record_hint(
        request.device, request.who, request.day, hint, caller.now()
    )
    return PlayerReply(player)


async def record_sprint(caller: Caller, request: SprintRequest) -> PlayerReply:
    await limit_new_players(caller, request)
    practice = caller.database.practice
    player = await practice.record_sprint(request.device, request.who, request.score, caller.now())
    return PlayerReply(player)


def _weigh(evidence: Evidence) -> GamesReply:
    kinds = kind_scores.kind_scores(
        [*evidence.rounds, *map(kind_scores.practised, evidence.practice)]
    )
    weakest = kind_scores.weakest(kinds)
    hands = kind_scores.hands_to_practise(weakest, Random()) if weakest else []
    return GamesReply(evidence.records, evidence.speeds, kinds, weakest, hands)


async def _daily_tier(caller: Caller, day: date, cards: Hand) -> Tier:
    if cards not in await caller.short_job(daily_hands, day):
        raise Refusal("bad_message", t("That hand is not in the day's set."))
    return rating(cards).tier
