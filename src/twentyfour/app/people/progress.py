"""Players' progress. The device's key travels in a POST body, never in an address."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.app.caller import Caller, T
from twentyfour.app.devices import (
    DeviceRequest,
    PlayerReply,
    PlayerRequest,
    RetryKey,
    limit_new_players,
)
from twentyfour.app.people import device_players
from twentyfour.app.people.device_players import Player, for_player
from twentyfour.arithmetic.difficulty.model import TIERS, Tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import t
from twentyfour.game.results import HeadToHead, SpeedSpell
from twentyfour.practice.attempts import Attempt, FourCards, rating
from twentyfour.practice.daily import (
    SHOWN,
    DailyHint,
    Streak,
    after_hint,
    daily_hands,
    keeps_streak,
    streak,
)
from twentyfour.practice.idea_scores import IdeaScore, NextIdea, idea_scores, next_idea
from twentyfour.practice.progress import Trend, totals_of, trends
from twentyfour.practice.scheduler import SPRINT_HANDS
from twentyfour.storage.connection import Connection
from twentyfour.storage.people import album, ideas, players, practice_log, results

# A player's number; a newcomer, who began to play when the device had nobody; or with None, the
# device's first player.
Who = int | Literal["newcomer"] | None


class Profile(Struct):
    """A device's players, and what one of them has practised."""

    players: list[Player]
    player: int | None
    history: list[Attempt]
    daily: list[Attempt]
    streak: Streak
    # Yesterday, if its set was begun and not finished, as happens at midnight.
    unfinished_daily: date | None = None
    # Whether the player who was asked for has been deleted, or forgotten by this device.
    gone: bool = False
    daily_hints: list[DailyHint] = []
    known_ideas: list[Idea] = []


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
    ideas: list[IdeaScore]
    next_idea: NextIdea | None


async def read_profile(caller: Caller, request: ProfileRequest) -> Profile:
    return await caller.database.read(_profile, request.device, request.who, request.day)


async def read_trends(caller: Caller, request: PlayerRequest) -> list[Trend]:
    totals = await caller.database.read(for_player, request, practice_log.day_totals)
    return await caller.short_job(trends, totals)


async def read_games(caller: Caller, request: PlayerRequest) -> GamesReply:
    async def read(work: Callable[[Connection, int], T]) -> T:
        return await caller.database.read(for_player, request, work)

    tries = await read(ideas.latest_tries)
    records, speeds = await read(results.head_to_heads), await read(results.speeds)

    def weigh() -> GamesReply:
        return GamesReply(records, speeds, idea_scores(tries), next_idea(tries))

    return await caller.short_job(weigh)


async def record_attempt(caller: Caller, request: AttemptRequest) -> PlayerReply:
    key = request.key
    if request.attempt.mode == "daily":
        # The same for every try at one of a day's hands, so that only the first counts.
        key = f"{request.day} {await _daily_tier(caller, request.day, request.attempt.cards)}"
    day, now = request.day, caller.now()
    return await save_practice(
        caller, request, lambda db, player: add_attempt(db, player, key, day, request.attempt, now)
    )


async def record_hint(caller: Caller, request: HintRequest) -> PlayerReply:
    """Help with a daily hand, which then counts on whichever device the hand is finished."""
    hint = DailyHint(await _daily_tier(caller, request.day, request.cards), request.rung)
    return await save_practice(
        caller, request, lambda db, player: practice_log.add_hint(db, player, request.day, hint)
    )


async def record_sprint(caller: Caller, request: SprintRequest) -> PlayerReply:
    return await save_practice(
        caller, request, lambda db, player: practice_log.add_sprint(db, player, request.score)
    )


async def save_practice(
    caller: Caller, request: PracticeRequest, add: Callable[[Connection, int], None]
) -> PlayerReply:
    """`add` is given the player who practised, who is made if need be."""
    await limit_new_players(caller, request)
    device, who, now = request.device, request.who, caller.now()

    def write(db: Connection) -> int:
        if who == "newcomer":
            newcomer = _newcomer(device_players.everyone(db, device))
            player = newcomer or device_players.add(db, device, "", now)
        else:
            player = device_players.require_or_first(db, device, who, now)
        add(db, player)
        return player

    return PlayerReply(await caller.database.write(write))


def add_attempt(
    db: Connection, player: int, key: str, day: date, attempt: Attempt, now: int
) -> None:
    """An attempt that is sent twice under one key counts once: the first stands."""
    players.mark_used(db, player, now)
    if attempt.mode == "daily":
        for hint in practice_log.daily_hints(db, player, day):
            if hint.tier == attempt.tier:
                attempt = after_hint(attempt, hint.rung)
    if not practice_log.add_attempt(db, player, key, day, attempt):
        return
    if attempt.outcome == "solved":
        album.add(db, player, attempt.cards)
    # Skipping is part of a sprint, and costs nothing but time.
    if (attempt.mode, attempt.outcome) != ("sprint", "missed"):
        practice_log.add_day_totals(db, player, totals_of(attempt, day))
    if attempt.mode == "daily" and keeps_streak(practice_log.daily_attempts(db, player, day)):
        practice_log.add_streak_day(db, player, day)


def _profile(db: Connection, device: bytes, who: Who, day: date) -> Profile:
    """If the player is gone, it is the first player's. With none at all, `player` is None."""
    everyone = device_players.everyone(db, device)
    number = _newcomer(everyone) if who == "newcomer" else who
    if not everyone or (who == "newcomer" and not number):
        return Profile(everyone, None, [], [], streak([], day), gone=number is not None)
    player = next((each for each in everyone if each.number == number), everyone[0]).number
    yesterday = date.fromordinal(max(1, day.toordinal() - 1))
    done_yesterday = len(practice_log.daily_attempts(db, player, yesterday))
    return Profile(
        everyone,
        player,
        practice_log.history(db, player),
        practice_log.daily_attempts(db, player, day),
        streak(practice_log.streak_days(db, player), day),
        unfinished_daily=yesterday if 0 < done_yesterday < len(TIERS) else None,
        gone=number not in (None, player),
        daily_hints=practice_log.daily_hints(db, player, day),
        known_ideas=ideas.known(db, player),
    )


def _newcomer(everyone: list[Player]) -> int | None:
    """Anyone with a name or a card came to the device some other way, perhaps in another tab."""
    return next((each.number for each in everyone if not each.name and not each.has_card), None)


async def _daily_tier(caller: Caller, day: date, cards: Hand) -> Tier:
    if cards not in await caller.short_job(daily_hands, day):
        raise Refusal("bad_message", t("That hand is not in the day's set."))
    return rating(cards).tier
