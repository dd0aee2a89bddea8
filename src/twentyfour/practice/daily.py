"""The day's five hands, and the streak.

Order comes from SHA-256, never from `random`, whose methods may change between Pythons.
"""

from collections.abc import Collection, Sequence
from datetime import date
from functools import cache
from hashlib import sha256

from msgspec import Struct

from twentyfour.arithmetic.difficulty.model import TIERS, Tier, needs_fractions
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.practice.attempts import Attempt


class Streak(Struct, frozen=True):
    days: int
    best: int


def daily_hands(day: date) -> tuple[Hand, ...]:
    """One hand of each tier, easiest first, with its cards as they lie. None needs fractions.

    The first call is as slow as that of `hands_by_tier`.
    """
    rotas = map(_rota, TIERS)
    return tuple(_laid_out(rota[day.toordinal() % len(rota)], day) for rota in rotas)


def keeps_streak(attempts: Sequence[Attempt]) -> bool:
    """Whether a day's attempts count: the whole set played, and not all of it skipped."""
    return len(attempts) == len(TIERS) and any(each.outcome != "missed" for each in attempts)


def streak(kept: Collection[date], today: date) -> Streak:
    """Days in a row. A streak is alive until a whole day has gone by without it."""
    runs: dict[int, int] = {}
    for day in sorted(day.toordinal() for day in kept):
        runs[day] = runs.get(day - 1, 0) + 1
    now = today.toordinal()
    return Streak(runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0))


@cache
def _rota(tier: Tier) -> list[Hand]:
    # Taken in turn, so that no hand comes again before all of its tier have been seen.
    hands = [hand for hand in hands_by_tier()[tier] if not needs_fractions(hand)]
    return sorted(hands, key=lambda hand: _lot("-".join(map(str, hand))))


def _laid_out(hand: Hand, day: date) -> Hand:
    places = sorted(range(len(hand)), key=lambda at: _lot(f"{day} {at} {hand[at]}"))
    return tuple(hand[at] for at in places)


def _lot(text: str) -> bytes:
    return sha256(text.encode()).digest()
