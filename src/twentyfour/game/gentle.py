"""Gentle deals: which hands each setting lets through."""

from typing import Literal

from twentyfour.arithmetic.difficulty.model import TIERS, difficulty, needs_fractions
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import plan_for, works_on
from twentyfour.arithmetic.solver.explain import Way, explain

# Hands that + and − will solve, or the hardest tier to deal.
Gentle = Literal["sums", "easy", "medium", "tricky", "hard", "expert"]


def lets_through(gentle: Gentle, hand: Hand) -> bool:
    """The hand is in rising order."""
    if gentle == "sums":
        return works_on("sums", hand)
    rating = difficulty(hand)
    if rating is None or needs_fractions(hand):
        return False
    return TIERS.index(rating.tier) <= TIERS.index(gentle)


def way_to_show(gentle: Gentle | None, hand: Hand) -> Way | None:
    """The easiest solution, if there is one. In a game of sums it is a sum."""
    if gentle == "sums" and (plan := plan_for("sums", hand)):
        return Way.following(plan)
    return next(iter(explain(hand).ways), None)
