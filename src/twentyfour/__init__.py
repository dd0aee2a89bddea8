"""Twenty-Four, the card game. The API is `__all__` and `__version__`; all else is internal."""

from twentyfour.arithmetic.answers.check import Verdict, check
from twentyfour.arithmetic.difficulty.model import Difficulty, difficulty
from twentyfour.arithmetic.solver.solution import Solution
from twentyfour.arithmetic.solver.solve import solvable, solve
from twentyfour.arithmetic.steps import Step

__version__ = "2.0.0"

__all__ = ["Difficulty", "Solution", "Step", "Verdict", "check", "difficulty", "solvable", "solve"]
