"""How long a practised player takes over a hand."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from twentyfour.arithmetic.hand import as_hand
from twentyfour.arithmetic.solving import solve

Tier = Literal["easy", "medium", "tricky", "hard", "expert"]
TIERS: tuple[Tier, ...] = ("easy", "medium", "tricky", "hard", "expert")


@dataclass(frozen=True, slots=True)
class Difficulty:
    seconds: float
    tier: Tier


def difficulty(cards: Iterable[int]) -> Difficulty | None:
    hand = as_hand(cards)
    if len(hand) != 4:
        raise ValueError(f"Difficulty is known for four cards, not {len(hand)}.")
    solutions = solve(hand)
    if not solutions:
        return None
    seconds = round(4 + 2 ** (solutions[0]._working.effort / 80) / 2, 1)
    return Difficulty(seconds, TIERS[sum(seconds >= start for start in (6.2, 7, 9, 20))])


def needs_fractions(cards: Iterable[int]) -> bool:
    """True when the hand can make 24, but only by way of a fraction."""
    solutions = solve(cards)
    return bool(solutions) and solutions[0].needs_fractions
