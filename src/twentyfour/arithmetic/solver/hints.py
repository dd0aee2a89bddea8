"""Help with a hand: three hints before any step, or the next step of a half-made answer."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import permutations

from twentyfour.arithmetic.hand import TARGET
from twentyfour.arithmetic.solver.solve import reachable, solve
from twentyfour.arithmetic.steps import Step
from twentyfour.base.text import t


def hints(cards: Iterable[int]) -> tuple[str, ...]:
    """The last step, the first step, then the whole answer. Empty when there is no solution."""
    solutions = solve(cards)
    if not solutions:
        return ()
    easiest = solutions[0]
    first, last = easiest.steps[0], easiest.steps[-1]
    ending, _, _ = str(last).partition(" = ")
    return (
        t("Try {ending}.", ending=ending),
        t("Start with {step}.", step=str(first)),
        f"{easiest} = {TARGET}",
    )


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
