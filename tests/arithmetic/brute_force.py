"""A slow, plain solver that shares nothing with the real one, to test it against."""

from fractions import Fraction
from functools import cache
from itertools import permutations

OPERATIONS = {
    "+": lambda a, b: a + b,
    "−": lambda a, b: a - b,
    "×": lambda a, b: a * b,
    "÷": lambda a, b: a / b if b else None,
}


def results(values):
    """Everything that the values can make, by way of negative steps too."""
    return _results(tuple(sorted(map(Fraction, values))))


@cache
def _results(values):
    if len(values) == 1:
        return frozenset(values)
    made = set()
    for i, j in permutations(range(len(values)), 2):
        others = [value for k, value in enumerate(values) if k not in (i, j)]
        for operation in OPERATIONS.values():
            if (result := operation(values[i], values[j])) is not None:
                made |= _results(tuple(sorted([*others, result])))
    return frozenset(made)


def count_distinct(cards, target):
    """The number of solutions, by the rule in docs/programmers/solver.md applied to whole trees."""
    groups = []
    for tree in {t for order in set(permutations(cards)) for t in _trees(order) if t[0] == target}:
        forms = {_flat(tree), _flat(_stripped(tree))}
        joined = [group for group in groups if group & forms]
        groups = [group for group in groups if not group & forms] + [forms.union(*joined)]
    return len(groups)


@cache
def _trees(cards):
    """Each is (value,) or (value, sign, left, right), with no negative step."""
    if len(cards) == 1:
        return [(Fraction(cards[0]),)]
    return [
        (value, sign, left, right)
        for cut in range(1, len(cards))
        for left in _trees(cards[:cut])
        for right in _trees(cards[cut:])
        for sign, operation in OPERATIONS.items()
        if (value := operation(left[0], right[0])) is not None and value >= 0
    ]


def _stripped(tree):
    if len(tree) == 1:
        return tree
    value, sign, left, right = tree
    idle = 0 if sign in "+−" else 1
    if right[0] == idle:
        return _stripped(left)
    if left[0] == idle and sign in "+×":
        return _stripped(right)
    return value, sign, _stripped(left), _stripped(right)


def _flat(tree):
    if len(tree) == 1:
        return str(tree[0])
    family = "+−" if tree[1] in "+−" else "×÷"
    return "(" + "".join(sorted(_terms(tree, family, 0))) + ")"


def _terms(tree, family, inverted):
    if len(tree) == 1 or tree[1] not in family:
        return [family[inverted] + _flat(tree)]
    _, sign, left, right = tree
    return _terms(left, family, inverted) + _terms(right, family, inverted ^ family.index(sign))
