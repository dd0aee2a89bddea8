"""Twenty-Four, the card game. The API is `__all__` and `__version__`; all else is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "3.0.0"

__all__ = [
    "Difficulty",
    "Game",
    "Solution",
    "Step",
    "Verdict",
    "check",
    "difficulty",
    "final_answer",
    "hands",
    "reachable",
    "solvable",
    "solve",
]

# Each name is loaded when first used, so a program that only solves pays for no checker or game.
_HOMES = {
    "Difficulty": "arithmetic.difficulty.model",
    "Game": "game.public",
    "Solution": "arithmetic.solver.solution",
    "Step": "arithmetic.steps",
    "Verdict": "arithmetic.answers.verdicts",
    "check": "arithmetic.answers.check",
    "difficulty": "arithmetic.difficulty.model",
    "final_answer": "arithmetic.answers.replies.final",
    "hands": "arithmetic.difficulty.tiers",
    "reachable": "arithmetic.solver.solve",
    "solvable": "arithmetic.solver.solve",
    "solve": "arithmetic.solver.solve",
}

if TYPE_CHECKING:
    from twentyfour.arithmetic.answers.check import Verdict, check
    from twentyfour.arithmetic.answers.replies.final import final_answer
    from twentyfour.arithmetic.difficulty.model import Difficulty, difficulty
    from twentyfour.arithmetic.difficulty.tiers import hands
    from twentyfour.arithmetic.solver.solution import Solution
    from twentyfour.arithmetic.solver.solve import reachable, solvable, solve
    from twentyfour.arithmetic.steps import Step
    from twentyfour.game.public import Game
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, *(name for name in globals() if name.startswith("__"))]
