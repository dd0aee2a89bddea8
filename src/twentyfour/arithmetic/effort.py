"""How hard one step is to think of."""

from twentyfour.arithmetic.search import Value
from twentyfour.arithmetic.steps import Operator


def step_effort(left: Value, operator: Operator, right: Value, result: Value, last: bool) -> int:
    effort = {"+": 50, "−": 80, "×": 20 if last else 90, "÷": 150}[operator]
    return effort + 300 * (result[1] != 1) + 100 * (result[0] > 30)
