"""One way to the target, written as a person would write it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.solver.search import Value
from twentyfour.arithmetic.steps import Operator, Step

_CARD, _PRODUCT, _SUM = 3, 2, 1  # how tightly each holds together without brackets
_BINDING = {"×": _PRODUCT, "÷": _PRODUCT, "+": _SUM, "−": _SUM}


class Expression(NamedTuple):
    """An expression and its steps. Of two, the one that sorts first is the one to show."""

    needs_fractions: bool
    brackets: int
    effort: int
    text: str
    binding: int
    value: Value
    steps: tuple[tuple[Value, Operator, Value, Value], ...]


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """One way to make the target. `str(solution)` reads `8 ÷ (3 − 8 ÷ 3)`."""

    _expression: Expression

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps in the order in which the text is worked out. None is negative."""
        return tuple(
            Step(Fraction(*left), operator, Fraction(*right), Fraction(*result))
            for left, operator, right, result in self._expression.steps
        )

    @property
    def needs_fractions(self) -> bool:
        """True when no way of writing this solution keeps to whole numbers."""
        return self._expression.needs_fractions

    def __str__(self) -> str:
        return self._expression.text

    def __repr__(self) -> str:
        return f"<Solution {self}>"


def card_expression(card: int) -> Expression:
    return Expression(False, 0, 0, str(card), _CARD, (card, 1), ())


def step_expression(
    left: Expression, operator: Operator, right: Expression, result: Value, effort: int
) -> Expression:
    """Two expressions joined by a step that takes the given effort."""
    binding = _BINDING[operator]
    if operator in "+×" and _reads_better_turned(left, right, binding):
        left, right = right, left
    # Text is worked out from the left, so a right side that binds equally needs brackets too.
    wrap_left, wrap_right = left.binding < binding, right.binding <= binding
    left_text = f"({left.text})" if wrap_left else left.text
    right_text = f"({right.text})" if wrap_right else right.text
    return Expression(
        left.needs_fractions or right.needs_fractions or result[1] != 1,
        left.brackets + right.brackets + wrap_left + wrap_right,
        left.effort + right.effort + effort,
        f"{left_text} {operator} {right_text}",
        binding,
        result,
        (*left.steps, *right.steps, (left.value, operator, right.value, result)),
    )


def _reads_better_turned(left: Expression, right: Expression, binding: int) -> bool:
    """Put first the side that would otherwise need brackets, or else the larger side."""
    if (left.binding == binding) != (right.binding == binding):
        return right.binding == binding
    return right.value[0] * left.value[1] > left.value[0] * right.value[1]
