"""A hand's tier and solutions as text, ready for a page to show."""

from dataclasses import dataclass
from functools import lru_cache

from twentyfour.arithmetic.difficulty.model import Tier, difficulty
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.solver.solve import solve


@dataclass(frozen=True, slots=True)
class Way:
    text: str
    steps: tuple[str, ...]
    needs_fractions: bool


@dataclass(frozen=True, slots=True)
class Explanation:
    """The ways come easiest first. With none, there is no tier."""

    tier: Tier | None
    ways: tuple[Way, ...]


@lru_cache(maxsize=2048)  # room for all 1,820 hands of a deck with face cards
def explain(hand: Hand) -> Explanation:
    """Raises ValueError unless there are four cards."""
    rating = difficulty(hand)
    ways = [Way(str(way), tuple(map(str, way.steps)), way.needs_fractions) for way in solve(hand)]
    return Explanation(rating.tier if rating else None, tuple(ways))
