"""When two expressions are the same solution. The rule is set out in docs/programmers/solver.md."""

from collections.abc import Iterable, Iterator

from twentyfour.arithmetic.solver.search import ONE, ZERO, Value
from twentyfour.arithmetic.steps import Operator

# An expression with order and nesting forgotten: ("+", terms added, terms subtracted),
# ("×", factors, divisors), or a card, which holds its value in the name: ("7", (), ()).
Form = tuple[str, tuple["Form", ...], tuple["Form", ...]]
# The flat form, and the stripped form, which also forgets steps that change nothing.
Forms = tuple[Form, Form]


def card_forms(card: int) -> Forms:
    form: Form = (str(card), (), ())
    return form, form


def step_forms(
    left: Forms, left_value: Value, operator: Operator, right: Forms, right_value: Value
) -> Iterator[Forms]:
    """The forms of a step. One such as (3 − 2) × 1 has two, as either side may be dropped."""
    flat = _merge(left[0], operator, right[0])
    idle = ZERO if operator in "+−" else ONE
    drop_left = left_value == idle and operator in "+×"
    drop_right = right_value == idle
    if drop_left:
        yield flat, right[1]
    if drop_right:
        yield flat, left[1]
    if not drop_left and not drop_right:
        untouched = left[0] is left[1] and right[0] is right[1]
        yield flat, flat if untouched else _merge(left[1], operator, right[1])


def group(links: Iterable[Forms]) -> list[int]:
    """A group number for each pair of forms. Pairs that share a form are in the same group."""
    numbers: dict[Form, int] = {}
    pairs = [[numbers.setdefault(form, len(numbers)) for form in link] for link in links]
    leaders = list(range(len(numbers)))

    def leader(number: int) -> int:
        while leaders[number] != number:
            leaders[number] = leaders[leaders[number]]
            number = leaders[number]
        return number

    for flat, stripped in pairs:
        leaders[leader(flat)] = leader(stripped)
    return [leader(flat) for flat, _ in pairs]


def _merge(left: Form, operator: Operator, right: Form) -> Form:
    kind = "+" if operator in "+−" else "×"
    _, ups, downs = left if left[0] == kind else (kind, (left,), ())
    _, more_ups, more_downs = right if right[0] == kind else (kind, (right,), ())
    if operator != kind:
        more_ups, more_downs = more_downs, more_ups
    return kind, tuple(sorted(ups + more_ups)), tuple(sorted(downs + more_downs))
