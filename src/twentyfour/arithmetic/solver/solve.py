"""Whether a hand can make the target, and each different way in which it can."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, islice
from numbers import Rational

from twentyfour.arithmetic.difficulty.effort import step_effort
from twentyfour.arithmetic.hand import TARGET, Hand, as_hand, require_target
from twentyfour.arithmetic.solver.equivalence import Forms, card_forms, group, step_forms
from twentyfour.arithmetic.solver.search import FEW_CARDS, Value, can_make, last_steps
from twentyfour.arithmetic.solver.solution import (
    Expression,
    Solution,
    card_expression,
    step_expression,
)

__all__ = ["Solution", "reachable", "solutions_by_form", "solvable", "solve"]

_MOST_VALUES = 4
_MOST_DIGITS = 100
_TOO_LARGE = 10**_MOST_DIGITS
_Expressions = dict[Forms, Expression]


def solvable(cards: Iterable[int], target: int = TARGET) -> bool:
    """Whether + − × ÷ can make exactly the target from the cards, each used once.

    Raises ValueError unless there are 2 to 6 cards of 1 to 1,000 and a target of 1 to 100,000.
    """
    return can_make(as_hand(cards, target), (target, 1))


def solve(cards: Iterable[int], target: int = TARGET) -> list[Solution]:
    """Each different solution once, easiest first; those that need fractions come last.

    The order of the cards makes no difference. The limits are those of `solvable`.
    """
    _, best = _grouped(_expressions(as_hand(cards, target), (target, 1), target))
    return [Solution(expression) for expression in sorted(best.values(), key=_ease)]


def solutions_by_form(hand: Hand, target: int) -> dict[Forms, Solution]:
    """Maps the forms of every expression that makes the target to its solution."""
    expressions = _expressions(hand, (target, 1), target)
    numbers, best = _grouped(expressions)
    return {forms: Solution(best[n]) for forms, n in zip(expressions, numbers, strict=True)}


def _grouped(expressions: _Expressions) -> tuple[list[int], dict[int, Expression]]:
    """Each expression's group number, and the expression to show for each group."""
    numbers = group(expressions)
    best: dict[int, Expression] = {}
    for number, expression in zip(numbers, expressions.values(), strict=True):
        if number not in best or expression < best[number]:
            best[number] = expression
    return numbers, best


def _ease(expression: Expression) -> tuple[bool, bool, int, str]:
    # Efforts are fitted to practised players, who look for factors. Anyone else adds up first.
    more_than_adding = any(sign in expression.text for sign in "−×÷")
    return more_than_adding, expression.needs_fractions, expression.effort, expression.text


def reachable(values: Iterable[int | Fraction], target: int = TARGET) -> bool:
    """Whether the one to four values left in a half-made answer can still make the target.

    They may be fractions, zero or negative. A float raises ValueError, since it is not exact.
    """
    left = [_exact(value) for value in islice(values, _MOST_VALUES + 1)]
    if not 1 <= len(left) <= _MOST_VALUES:
        given = "more" if left else "none"
        raise ValueError(f"A half-made answer has 1 to {_MOST_VALUES} values, not {given}.")
    require_target(target)
    return _reaches(left, target)


def _exact(value: object) -> tuple[int, int]:
    if not isinstance(value, Rational) or isinstance(value, bool):
        raise ValueError(f"A value must be exact, an int or a Fraction, not {value!r}.")
    numerator, denominator = int(value.numerator), int(value.denominator)
    if max(abs(numerator), denominator) >= _TOO_LARGE:
        raise ValueError(
            f"A value may have at most {_MOST_DIGITS} digits above and below the line."
        )
    return numerator, denominator


def _expressions(hand: Hand, goal: Value, target: int) -> _Expressions:
    """The best expression for each pair of forms that makes the goal.

    Expressions with the same forms stay the same solution whatever is built on them, so
    keeping one at every stage spares most of the work.
    """
    if len(hand) == 1:
        return {card_forms(hand[0]): card_expression(hand[0])}
    best: _Expressions = {}
    for left_cards, left, operator, right_cards, right in last_steps(hand, goal):
        effort = step_effort(left, operator, right, goal, target)
        if (target, 1) in (left, right):
            effort += 1  # only to break a tie: 1 × 6 × 4 ends on a better step than 6 × 4 × 1
        rights = _part(right_cards, right, target).items()
        for left_forms, on_left in _part(left_cards, left, target).items():
            for right_forms, on_right in rights:
                expression = step_expression(on_left, operator, on_right, goal, effort)
                for forms in step_forms(left_forms, left, operator, right_forms, right):
                    if expression < best.setdefault(forms, expression):
                        best[forms] = expression
    return best


_remembered = lru_cache(maxsize=2048)(_expressions)


def _part(hand: Hand, goal: Value, target: int) -> _Expressions:
    # Cache only small parts: they recur between hands, and large ones take too much memory.
    return (_remembered if len(hand) <= FEW_CARDS else _expressions)(hand, goal, target)


def _reaches(values: list[tuple[int, int]], target: int) -> bool:
    # A player's own steps may have gone below zero, where the solver's search never looks.
    if len(values) == 1:
        return values[0][0] == target * values[0][1]
    for i, j in combinations(range(len(values)), 2):
        (a, b), (c, d) = values[i], values[j]
        others = values[:i] + values[i + 1 : j] + values[j + 1 :]
        sums = (a * d + c * b, b * d), (a * d - c * b, b * d), (c * b - a * d, b * d)
        products = (a * c, b * d), (a * d, b * c), (b * c, a * d)
        if any(made[1] and _reaches([*others, made], target) for made in sums + products):
            return True
    return False
