"""What probably went wrong in an answer that used every card and missed the target."""

import operator
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.answers.parser import is_number
from twentyfour.arithmetic.answers.terms import Line, Side
from twentyfour.arithmetic.answers.verdicts import Finding
from twentyfour.arithmetic.steps import Step, write_value

_WORK = {"+": operator.add, "-": operator.sub, "×": operator.mul, "÷": operator.truediv}
_SUM, _PRODUCT, _NUMBER = range(3)  # how tightly each holds together without brackets


class _Bracketing(NamedTuple):
    value: Fraction
    text: str
    binding: int
    # Each part, as the places of its first number and of the one after its last.
    spans: frozenset[tuple[int, int]]


def with_slip(found: Finding, lines: Sequence[Line], target: int) -> Finding:
    """A wrong total with its likely cause, if one can be told. Any other finding stays as it is."""
    if found.reason != "wrong_total" or not found.steps:
        return found

    def because(slip: str, **values: str) -> Finding:
        return Finding(f"wrong_total.{slip}", {**found.values, **values}, found.steps)

    last = found.steps[-1]
    side = lines[-1][0]
    if _ends_the_working(side, found.steps) and (meant := _with_brackets(side, target)):
        return because("brackets", meant=meant)
    if write_value(last.result) != found.values["total"]:
        return found
    upside_down = (last.operator, last.result) in (("−", -target), ("÷", Fraction(1, target)))
    # Nobody who wrote 1 − 9 − 9 − 7 meant 7 − (−17).
    if upside_down and last.left >= 0 and (last.operator == "−" or last.left >= 1):
        turned = Step(last.right, last.operator, last.left, Fraction(target))
        return because("turned", meant=_working(turned))
    if _is_misremembered(last, lines[-1], target):
        return because("fact", working=_working(last))
    return found


def _working(step: Step) -> str:
    return str(step).partition(" = ")[0]


def _ends_the_working(side: Side, steps: tuple[Step, ...]) -> bool:
    """Whether brackets in it could mend the answer. They would split a fraction made earlier."""
    own = side.term.steps()
    earlier = steps[: len(steps) - len(own)]
    return (*earlier, *own) == steps and all(step.result.denominator == 1 for step in earlier)


def _is_misremembered(last: Step, line: Line, target: int) -> bool:
    """Whether the player seems to think that the last step makes the target."""
    if len(line) > 1 and line[-1].term.value != target:
        return False  # They wrote its true result.
    if len(line) > 1 and len(line[-2].term.numbers) == 2:
        return True
    from_tables = all(each.denominator == 1 and each > 1 for each in (last.left, last.right))
    return last.operator == "×" and from_tables and abs(last.result - target) <= target // 3


def _with_brackets(side: Side, target: int) -> str | None:
    """The same numbers and signs, with the fewest more brackets that make the target."""
    plain = [token for token in side.tokens if token not in "()"]
    numbers, signs = plain[::2], plain[1::2]
    if not all(map(str.isdecimal, numbers)) or not all(sign in _WORK for sign in signs):
        return None
    written = set(_bracketed_spans(side.tokens))
    right = [
        each.text
        for each in _bracketings(numbers, signs, 0, len(numbers))
        if each.value == target and written <= each.spans
    ]
    return min(right, key=len).replace("-", "−") if right else None


def _bracketed_spans(tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
    opened, seen = [], 0
    for token in tokens:
        seen += is_number(token)
        if token == "(":
            opened.append(seen)
        elif token == ")":
            yield opened.pop(), seen


def _bracketings(numbers: list[str], signs: list[str], start: int, end: int) -> list[_Bracketing]:
    whole = frozenset([(start, end)])
    if end - start == 1:
        return [_Bracketing(Fraction(int(numbers[start])), numbers[start], _NUMBER, whole)]
    found = []
    for cut in range(start + 1, end):
        sign = signs[cut - 1]
        binding = _SUM if sign in "+-" else _PRODUCT
        rights = _bracketings(numbers, signs, cut, end)
        for left in _bracketings(numbers, signs, start, cut):
            for right in rights:
                if sign == "÷" and not right.value:
                    continue
                first = f"({left.text})" if left.binding < binding else left.text
                second = f"({right.text})" if right.binding <= binding else right.text
                value, spans = _WORK[sign](left.value, right.value), left.spans | right.spans
                found.append(_Bracketing(value, f"{first} {sign} {second}", binding, spans | whole))
    return found
