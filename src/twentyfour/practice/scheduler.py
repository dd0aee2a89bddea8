"""Which hand to practise next. Each choice follows from the latest attempts, oldest first."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random

from msgspec import Struct

from twentyfour.arithmetic.difficulty.model import TIERS, Tier
from twentyfour.arithmetic.hand import Hand
from twentyfour.practice.attempts import Attempt, Mode, rating

HISTORY = 100  # attempts that are looked back on
QUICK_RUN, STEADY_RUN = 3, 6  # hands solved in a row to go up a tier
QUICK = 4  # times as long as a practised player takes
FIRST_RETURN = 3  # other hands between a miss and its return
SPRINT_WARM_UP, SPRINT_HANDS = 5, 80

Pool = Mapping[Tier, Sequence[Hand]]


class Deal(Struct, frozen=True):
    cards: Hand
    tier: Tier
    mode: Mode


def next_deal(history: Sequence[Attempt], chosen: Tier | None, pool: Pool, rng: Random) -> Deal:
    """A missed hand that is due, or else a fresh one. With no tier chosen, it adapts."""
    tier = chosen or suited_tier(history)
    # A miss from the daily set may be far beyond a beginner, so it waits for them.
    suitable = (chosen,) if chosen else TIERS[: TIERS.index(tier) + 2]
    for miss in due_misses(history):
        if miss.tier in suitable:
            return deal(miss.hand, "again", rng)
    last_seen = {attempt.hand: at for at, attempt in enumerate(history)}
    unseen = [hand for hand in pool[tier] if hand not in last_seen]
    hand = rng.choice(unseen) if unseen else min(pool[tier], key=last_seen.__getitem__)
    return deal(hand, "chosen" if chosen else "adaptive", rng)


def next_deal_among(history: Sequence[Attempt], hands: Sequence[Hand], rng: Random) -> Deal:
    """A missed one of these hands that is due, or else one of the easiest not seen lately."""
    for miss in due_misses(history):
        if miss.hand in hands:
            return deal(miss.hand, "again", rng)
    last_seen = {attempt.hand: at for at, attempt in enumerate(history)}
    unseen = [hand for hand in hands if hand not in last_seen]
    easiest = sorted(unseen, key=lambda hand: rating(hand).seconds)[: 1 + len(unseen) // 3]
    hand = rng.choice(easiest) if unseen else min(hands, key=last_seen.__getitem__)
    return deal(hand, "chosen", rng)


def deal(hand: Hand, mode: Mode, rng: Random) -> Deal:
    return Deal(tuple(rng.sample(hand, len(hand))), rating(hand).tier, mode)


def suited_tier(history: Sequence[Attempt]) -> Tier:
    """Up a tier after a run of hands solved alone; down after two in three that were not."""
    latest_first = [attempt for attempt in reversed(history) if attempt.mode == "adaptive"]
    if not latest_first:
        return TIERS[0]
    tier = latest_first[0].tier
    stay = list(takewhile(lambda attempt: attempt.tier == tier, latest_first))
    run = list(takewhile(lambda attempt: attempt.outcome == "solved", stay))
    at = TIERS.index(tier)
    if len(run) >= STEADY_RUN or sum(map(_was_quick, run[:QUICK_RUN])) == QUICK_RUN:
        return TIERS[min(at + 1, len(TIERS) - 1)]
    if sum(attempt.outcome != "solved" for attempt in stay[:3]) >= 2:
        return TIERS[max(at - 1, 0)]
    return tier


def due_misses(history: Sequence[Attempt]) -> list[Attempt]:
    """Hands last left unsolved or hinted, that have waited long enough; the oldest first.

    The wait doubles with each miss, and returns are spaced out, so that no one is hounded.
    """
    if any(attempt.mode == "again" for attempt in history[-2:]):
        return []
    misses = Counter(attempt.hand for attempt in history if attempt.outcome != "solved")
    last_seen = {attempt.hand: at for at, attempt in enumerate(history)}
    return [
        history[at]
        for at in sorted(last_seen.values())
        if history[at].outcome != "solved"
        and len(history) - 1 - at >= FIRST_RETURN * 2 ** (misses[history[at].hand] - 1)
    ]


def sprint_deals(pool: Pool, rng: Random) -> list[Deal]:
    """A few easy hands, then medium and easy by turns: alike enough to compare two scores."""
    easy, medium = (rng.sample(pool[tier], SPRINT_HANDS) for tier in ("easy", "medium"))
    hands = (
        medium[at] if at >= SPRINT_WARM_UP and at % 2 else easy[at] for at in range(SPRINT_HANDS)
    )
    return [deal(hand, "sprint", rng) for hand in hands]


def _was_quick(attempt: Attempt) -> bool:
    return attempt.ms <= QUICK * 1000 * rating(attempt.cards).seconds
