"""The hands on which to practise one idea."""

from functools import cache

from twentyfour.arithmetic.difficulty.tiers import hands
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import hands_by_idea, ideas_for, plan_for
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.shapes import idea_of

# Enough for two pages of a worksheet. Only three hands are filed under `share`.
_WANTED = 24


@cache
def hands_to_practise(idea: Idea) -> tuple[Hand, ...]:
    """Those filed under it, so that no earlier idea will do, in rising order.

    If they are few, they are joined by those that offer the fewest other ideas. Worksheet links
    rely on this list, so it must never change. The first call is slow.
    """
    filed = hands_by_idea()[idea]
    if len(filed) >= _WANTED:
        return filed
    others = [hand for hand in hands(idea=idea) if hand not in filed and _shows(idea, hand)]
    others.sort(key=lambda hand: len(ideas_for(hand)))
    return tuple(sorted([*filed, *others][:_WANTED]))


def _shows(idea: Idea, hand: Hand) -> bool:
    plan = plan_for(idea, hand)
    return plan is not None and idea_of(plan.tree) == idea
