"""How a player is getting on: success and time, by tier and by period."""

from collections.abc import Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Literal, NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.difficulty.model import TIERS, Tier
from twentyfour.practice.attempts import Attempt

MOST_POINTS = 10
# One hand left lying through lunch must not swamp a day's average.
LONGEST_COUNTED_MS = 5 * 60 * 1000

Period = Literal["day", "week", "month"]
_PERIODS: tuple[Period, ...] = ("day", "week", "month")


class DayTotals(NamedTuple):
    """A tier's hands on one day. Only hands solved alone count toward `solved` and its time."""

    day: date
    tier: Tier
    played: int
    solved: int
    solved_ms: int
    hinted: int = 0


class Score(Struct, frozen=True):
    start: date
    played: int
    solved: int
    average_ms: int | None
    # Solved after a hint, and so not among `solved`.
    hinted: int = 0


class Trend(Struct, frozen=True):
    tier: Tier
    total: Score
    period: Period
    points: list[Score]


def totals_of(attempt: Attempt, day: date) -> DayTotals:
    solved = int(attempt.outcome == "solved")
    solved_ms = solved * min(attempt.ms, LONGEST_COUNTED_MS)
    return DayTotals(day, attempt.tier, 1, solved, solved_ms, int(attempt.outcome == "hinted"))


def trends(tallies: Sequence[DayTotals]) -> list[Trend]:
    """One for each tier that has been played, easiest first."""
    by_tier = ([each for each in tallies if each.tier == tier] for tier in TIERS)
    return [_trend(sorted(days)) for days in by_tier if days]


def _trend(days: list[DayTotals]) -> Trend:
    """By the shortest period that fits on a chart; failing that, the latest months."""
    for period in _PERIODS:
        if len({_start(each.day, period) for each in days}) <= MOST_POINTS:
            break
    periods = groupby(days, lambda each: _start(each.day, period))
    points = [_score(start, list(within)) for start, within in periods]
    return Trend(days[0].tier, _score(days[0].day, days), period, points[-MOST_POINTS:])


def _start(day: date, period: Period) -> date:
    if period == "week":
        return day - timedelta(day.weekday())
    return day.replace(day=1) if period == "month" else day


def _score(start: date, days: list[DayTotals]) -> Score:
    solved = sum(each.solved for each in days)
    average = sum(each.solved_ms for each in days) // solved if solved else None
    hinted = sum(each.hinted for each in days)
    return Score(start, sum(each.played for each in days), solved, average, hinted)
