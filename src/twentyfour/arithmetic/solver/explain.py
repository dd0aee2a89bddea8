"""A hand's tier and solutions as text, ready for a page to show."""

from dataclasses import dataclass
from functools import lru_cache

from twentyfour.arithmetic.difficulty.model import Tier, difficulty
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.shapes import Plan, idea_of
from twentyfour.arithmetic.ideas.words import NAMES
from twentyfour.arithmetic.solver.solution import tree_of
from twentyfour.arithmetic.solver.solve import Solution, solve


@dataclass(frozen=True, slots=True)
class Way:
    """A solution, written out."""

    text: str
    steps: tuple[str, ...]
    needs_fractions: bool
    idea_name: str

    @classmethod
    def of(cls, solution: Solution) -> "Way":
        steps = tuple(map(str, solution.steps))
        idea = idea_of(tree_of(solution))
        return cls(str(solution), steps, solution.needs_fractions, NAMES[idea])

    @classmethod
    def following(cls, plan: Plan) -> "Way":
        steps = tuple(map(str, plan.tree.steps))
        return cls(str(plan.tree), steps, plan.idea == "fractions", NAMES[plan.idea])


@dataclass(frozen=True, slots=True)
class Explanation:
    """The ways come easiest first. With none, there is no tier."""

    tier: Tier | None
    ways: tuple[Way, ...]


@lru_cache(maxsize=2048)  # room for all 1,820 hands of a deck with face cards
def explain(hand: Hand) -> Explanation:
    """Raises ValueError unless there are four cards."""
    rating = difficulty(hand)
    return Explanation(rating.tier if rating else None, tuple(map(Way.of, solve(hand))))
