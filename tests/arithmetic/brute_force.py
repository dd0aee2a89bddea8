"""A slow, plain solver that shares nothing with the real one, to test it against."""

from fractions import Fraction
from functools import cache, lru_cache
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
    return len(_groups(cards, target))


def every_answer(cards, target=24):
    """Each right expression, in any order and through negatives too, and its solution's number."""
    groups = _groups(cards, target)
    return {
        _text(tree): next(n for n, group in enumerate(groups) if _flat(_positive(tree)) in group)
        for order in set(permutations(cards))
        for tree in _trees(order, negatives=True)
        if tree[0] == target
    }


def _groups(cards, target):
    """Each solution's forms, by the rule in docs/programmers/solver.md applied to whole trees."""
    groups = []
    for tree in {t for order in set(permutations(cards)) for t in _trees(order) if t[0] == target}:
        forms = {_flat(tree), _flat(_stripped(tree))}
        joined = [group for group in groups if group & forms]
        groups = [group for group in groups if not group & forms] + [forms.union(*joined)]
    return groups


@lru_cache(maxsize=4096)
def _trees(cards, negatives=False):
    """Each is (value,) or (value, sign, left, right)."""
    if len(cards) == 1:
        return [(Fraction(cards[0]),)]
    return [
        (value, sign, left, right)
        for cut in range(1, len(cards))
        for left in _trees(cards[:cut], negatives)
        for right in _trees(cards[cut:], negatives)
        for sign, operation in OPERATIONS.items()
        if (value := operation(left[0], right[0])) is not None and (negatives or value >= 0)
    ]


def _text(tree):
    return str(tree[0]) if len(tree) == 1 else f"({_text(tree[2])} {tree[1]} {_text(tree[3])})"


def _positive(tree):
    """The tree that makes the same size with no negative step."""
    if len(tree) == 1:
        return tree
    value, sign, left, right = abs(tree[0]), tree[1], _positive(tree[2]), _positive(tree[3])
    if sign in "×÷":
        return value, sign, left, right
    choices = [(value, "+", left, right), (value, "−", left, right), (value, "−", right, left)]
    return next(each for each in choices if OPERATIONS[each[1]](each[2][0], each[3][0]) == value)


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
