"""Every hand that can make 24, grouped by how hard it is."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from types import MappingProxyType

from twentyfour.arithmetic.difficulty.model import TIERS, Tier, difficulty
from twentyfour.arithmetic.hand import Hand


@cache
def hands_by_tier() -> Mapping[Tier, tuple[Hand, ...]]:
    """The solvable hands of four cards from 1 to 10, each tier's in rising order.

    The first call rates every hand, which is too slow for an event loop. Later ones are free.
    """
    tiers: dict[Tier, list[Hand]] = {tier: [] for tier in TIERS}
    for hand in combinations_with_replacement(range(1, 11), 4):
        if rating := difficulty(hand):
            tiers[rating.tier].append(hand)
    return MappingProxyType({tier: tuple(hands) for tier, hands in tiers.items()})
