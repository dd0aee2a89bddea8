"""The day's five hands, and the streak."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.difficulty.model import TIERS, Tier, needs_fractions
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.practice.attempts import Attempt
from twentyfour.practice.shuffle import laid_out, shuffled

# The rung of the ladder of hints that shows the whole answer.
SHOWN = 3


class DailyHint(Struct, frozen=True):
    """Help that was taken with a hand of the set, which is not finished yet."""

    tier: Tier
    # How far up the ladder of hints. It is 0 after only a word on the steps so far.
    rung: int


class Streak(Struct, frozen=True):
    days: int
    best: int


def daily_hands(day: date) -> tuple[Hand, ...]:
    """One hand of each tier, easiest first, with its cards as they lie. None needs fractions.

    The first call is as slow as that of `hands_by_tier`.
    """
    return tuple(_hand_of_the_day(tier, day) for tier in TIERS)


def keeps_streak(attempts: Sequence[Attempt]) -> bool:
    """Whether a day's attempts count: the whole set played, however it went."""
    return len(attempts) == len(TIERS)


def after_hint(attempt: Attempt, rung: int) -> Attempt:
    """What an attempt counts as, given the help that was taken on any device."""
    missed = rung == SHOWN or attempt.outcome == "missed"
    return replace(attempt, outcome="missed" if missed else "hinted")


def streak(kept: Collection[date], today: date) -> Streak:
    """Days in a row. A streak is alive until a whole day has gone by without it."""
    runs: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in kept):
        runs[day] = runs.get(day - 1, 0) + 1
    now = today.toordinal()
    return Streak(runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0))


def _hand_of_the_day(tier: Tier, day: date) -> Hand:
    # Taken in turn, so that no hand comes again before all of its tier have been seen.
    hands = _rotation(tier)
    hand = hands[day.toordinal() % len(hands)]
    return laid_out(hand, lambda place: f"{day} {place} {hand[place]}")


@cache
def _rotation(tier: Tier) -> list[Hand]:
    hands = [hand for hand in hands_by_tier()[tier] if not needs_fractions(hand)]
    return shuffled(hands, lambda hand: "-".join(map(str, hand)))
