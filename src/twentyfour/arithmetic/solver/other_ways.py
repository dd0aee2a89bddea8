"""Which of a hand's solutions a player has found, however they wrote it."""

from functools import lru_cache

from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.arithmetic.solver.equivalence import Forms, card_forms, step_forms
from twentyfour.arithmetic.solver.solve import Solution, solutions_by_form, solve
from twentyfour.arithmetic.tree import Tree

# A class sends many answers to one hand.
_solutions = lru_cache(maxsize=64)(solutions_by_form)


def way_of(tree: Tree) -> Solution:
    """The solution that is the same as this right answer."""
    return _solutions(_hand(tree), TARGET)[_forms(tree)]


def other_ways(tree: Tree) -> list[Solution]:
    """The hand's solutions, easiest first, without the one that this right answer found."""
    own = way_of(tree)
    return [way for way in solve(_hand(tree)) if way != own]


def _hand(tree: Tree) -> Hand:
    return tuple(sorted(map(int, tree.cards)))


def _forms(tree: Tree) -> Forms:
    if tree.operator is None:
        return card_forms(int(tree.value))
    left, right = tree.parts
    left_value, right_value = left.value.as_integer_ratio(), right.value.as_integer_ratio()
    # Where a step has two pairs of forms they share the flat one, so either will do.
    return next(step_forms(_forms(left), left_value, tree.operator, _forms(right), right_value))
