"""The shape of an answer: which cards were joined, and how."""

from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.steps import Operator, Step

# How tightly a card, a product and a sum hold together without brackets.
BINDING: dict[Operator | None, int] = {None: 3, "×": 2, "÷": 2, "+": 1, "−": 1}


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

    @property
    def steps(self) -> tuple[Step, ...]:
        """In the order in which its text is worked out."""
        if self.operator is None:
            return ()
        left, right = self.parts
        last = Step(
            Fraction(left.value), self.operator, Fraction(right.value), Fraction(self.value)
        )
        return (*left.steps, *right.steps, last)

    def __str__(self) -> str:
        if self.operator is None:
            return str(self.value)
        left, right = self.parts
        binding = BINDING[self.operator]
        # Text is worked out from the left, so a right side that binds equally needs brackets too.
        on_left = f"({left})" if BINDING[left.operator] < binding else str(left)
        on_right = f"({right})" if BINDING[right.operator] <= binding else str(right)
        return f"{on_left} {self.operator} {on_right}"


def joined(left: Tree, step: Step, right: Tree) -> Tree:
    """The tree of a step, turned round if it goes below zero: 3 − 5 is 5 − 3, 8 − (−2) is 8 + 2."""
    value = abs(step.result)
    if step.operator in "×÷":
        return Tree(value, step.operator, (left, right))
    if ((step.left < 0) == (step.right < 0)) == (step.operator == "+"):
        return Tree(value, "+", (left, right))
    return Tree(value, "−", (left, right) if left.value >= right.value else (right, left))
