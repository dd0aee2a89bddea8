"""Twenty-Four, the card game. The names in `__all__` are the API; all else is internal."""

from twentyfour.arithmetic.checking import Verdict, check
from twentyfour.arithmetic.difficulty import Difficulty, difficulty
from twentyfour.arithmetic.solution import Solution
from twentyfour.arithmetic.solving import solvable, solve
from twentyfour.arithmetic.steps import Step

__all__ = ["Difficulty", "Solution", "Step", "Verdict", "check", "difficulty", "solvable", "solve"]
