"""The shape of an answer: which cards were joined, and how."""

from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.steps import Operator, Step


class Tree(NamedTuple):
    """A card, or two trees joined by an operator. As in a solution, no value is negative.

    Steps cannot tell (1 + 3) × (2 + 4) from (2 + (1 + 3)) × 4, but their trees differ.
    """

    value: Fraction | int
    operator: Operator | None = None
    # The left and the right, or none for a card.
    parts: tuple["Tree", ...] = ()

    @property
    def cards(self) -> tuple[Fraction | int, ...]:
        if not self.parts:
            return (self.value,)
        left, right = self.parts
        return left.cards + right.cards


def joined(left: Tree, step: Step, right: Tree) -> Tree:
    """The tree of a step, turned round if it goes below zero: 3 − 5 is 5 − 3, 8 − (−2) is 8 + 2."""
    value = abs(step.result)
    if step.operator in "×÷":
        return Tree(value, step.operator, (left, right))
    if ((step.left < 0) == (step.right < 0)) == (step.operator == "+"):
        return Tree(value, "+", (left, right))
    return Tree(value, "−", (left, right) if left.value >= right.value else (right, left))
