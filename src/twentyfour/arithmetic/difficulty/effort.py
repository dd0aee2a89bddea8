"""How hard one step is to think of. It orders solutions and underlies a hand's difficulty."""

from functools import lru_cache
from math import log

from twentyfour.arithmetic.solver.search import ONE, ZERO, Value
from twentyfour.arithmetic.steps import Operator

# Fitted by benchmarks/fit_difficulty.py to the times of players at 4nums.com. An effort of 100
# makes a step e times less likely to be thought of.
EFFORTS = {
    "size": 38,
    "by_one": -109,
    "factor": -45,
    "division": 112,
    "fraction": 200,
}


@lru_cache(maxsize=4096)
def step_effort(left: Value, operator: Operator, right: Value, result: Value, target: int) -> int:
    """A whole number, so that equal solutions tie, and sort alike, on every platform."""
    traits = step_traits(left, operator, right, result, target)
    return round(sum(EFFORTS[trait] * amount for trait, amount in traits.items()))


def step_traits(
    left: Value, operator: Operator, right: Value, result: Value, target: int
) -> dict[str, float]:
    """How much the step has of each trait in EFFORTS. Traits that it lacks may be left out."""
    idle = ZERO if operator in "+−" else ONE
    changes_nothing = right == idle or (left == idle and operator in "+×")
    cancels = left == right and operator in "−÷"
    if changes_nothing or cancels:
        # × 1, + 0, 7 − 7 and 7 ÷ 7 are how people get rid of cards, and take no thought.
        return {"fraction": result[1] != 1}
    made, denominator = result
    return {
        "size": log(max(made / denominator, 1)),
        "by_one": ONE in (left, right),
        "factor": denominator == 1 and 1 < made < target and target % made == 0,
        "division": operator == "÷",
        "fraction": denominator != 1,
    }
