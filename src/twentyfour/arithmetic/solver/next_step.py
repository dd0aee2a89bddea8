"""A way on from a half-made answer."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import permutations

from twentyfour.arithmetic.solver.solve import reachable
from twentyfour.arithmetic.steps import Step


def next_step(values: Sequence[Fraction]) -> Step | None:
    """The plainest step that keeps 24 within reach of the values, or None if none does."""
    onward = (
        step
        for left, right, *rest in dict.fromkeys(permutations(values))
        for step in _steps(left, right)
        if reachable([step.result, *rest])
    )
    return min(onward, key=_awkwardness, default=None)


def _steps(left: Fraction, right: Fraction) -> Iterator[Step]:
    yield Step(left, "+", right, left + right)
    yield Step(left, "−", right, left - right)
    yield Step(left, "×", right, left * right)
    if right:
        yield Step(left, "÷", right, left / right)


def _awkwardness(step: Step) -> tuple[bool, bool, Fraction]:
    return step.result.denominator != 1, step.result < 0, abs(step.result)
