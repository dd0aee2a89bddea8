"""One way to the target, written as a person would write it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.hand import TARGET
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.shapes import idea_of
from twentyfour.arithmetic.solver.search import Value
from twentyfour.arithmetic.steps import Operator, Step
from twentyfour.arithmetic.tree import BINDING, Tree


class Expression(NamedTuple):
    """An expression and its two sides. Of two, the one that sorts first is the one to show."""

    needs_fractions: bool
    brackets: int
    effort: int
    text: str
    binding: int
    value: Value
    operator: Operator | None = None
    parts: tuple["Expression", ...] = ()


@dataclass(frozen=True, slots=True, repr=False)
class Solution:
    """One way to make the target. `str(solution)` reads `8 ÷ (3 − 8 ÷ 3)`."""

    _expression: Expression

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps in the order in which the text is worked out. None is negative."""
        return tree_of(self).steps

    @property
    def idea(self) -> Idea | None:
        """The idea that it uses, as written. None unless it makes 24 from four cards."""
        tree = tree_of(self)
        return idea_of(tree) if tree.value == TARGET and len(tree.cards) == 4 else None

    @property
    def needs_fractions(self) -> bool:
        """True when no way of writing this solution keeps to whole numbers."""
        return self._expression.needs_fractions

    def __str__(self) -> str:
        return self._expression.text

    def __repr__(self) -> str:
        return f"<Solution {self}>"


def tree_of(solution: Solution) -> Tree:
    return _tree(solution._expression)


def _tree(expression: Expression) -> Tree:
    numerator, denominator = expression.value
    value = numerator if denominator == 1 else Fraction(numerator, denominator)
    return Tree(value, expression.operator, tuple(map(_tree, expression.parts)))


def card_expression(card: int) -> Expression:
    return Expression(False, 0, 0, str(card), BINDING[None], (card, 1))


def step_expression(
    left: Expression, operator: Operator, right: Expression, result: Value, effort: int
) -> Expression:
    """Two expressions joined by a step that takes the given effort."""
    binding = BINDING[operator]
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
        operator,
        (left, right),
    )


def _reads_better_turned(left: Expression, right: Expression, binding: int) -> bool:
    """Put first the side that would otherwise need brackets, or else the larger side."""
    if (left.binding == binding) != (right.binding == binding):
        return right.binding == binding
    return right.value[0] * left.value[1] > left.value[0] * right.value[1]
