"""Every hand that can make 24, grouped by how hard it is."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations_with_replacement
from types import MappingProxyType

from twentyfour.arithmetic.difficulty.model import TIERS, Tier, difficulty
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import works_on
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea


def hands(
    tier: Tier | None = None, face_cards: bool = False, *, idea: Idea | None = None
) -> list[Hand]:
    """Every hand of four cards that can make 24, or those of one tier, in rising order.

    Cards are 1 to 10, or 1 to 13 with face cards. With an idea, only the hands on which it works.
    """
    if tier is not None and tier not in TIERS:
        raise ValueError(f"The tier must be one of {', '.join(TIERS)}, not {tier!r}.")
    if face_cards not in (True, False):
        raise ValueError(f"face_cards must be True or False, not {face_cards!r}.")
    if idea is not None and idea not in IDEAS:
        raise ValueError(f"The idea must be one of {', '.join(IDEAS)}, not {idea!r}.")
    every = combinations_with_replacement(range(1, 14 if face_cards else 11), 4)
    rated = [hand for hand in every if (rating := difficulty(hand)) and tier in (None, rating.tier)]
    return [hand for hand in rated if idea is None or works_on(idea, hand)]


@cache
def hands_by_tier() -> Mapping[Tier, tuple[Hand, ...]]:
    """The solvable hands of four cards from 1 to 10, each tier's in rising order.

    The first call rates every hand, which is too slow for an event loop. Later ones are free.
    """
    return MappingProxyType({tier: tuple(hands(tier)) for tier in TIERS})
