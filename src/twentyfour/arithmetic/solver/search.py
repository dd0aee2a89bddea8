"""The search: what a few cards can make, and the last steps by which more cards make a value.

No step is ever negative. That loses no solution: any answer that goes below zero can be
rewritten not to, by reversing those subtractions and changing some later signs.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import gcd

from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.steps import Operator

# Numerator and denominator in lowest terms: as exact as a Fraction, and many times quicker.
Value = tuple[int, int]
# The cards and value on the left, the operator, the cards and value on the right.
LastStep = tuple[Hand, Value, Operator, Hand, Value]

ZERO: Value = (0, 1)
ONE: Value = (1, 1)

# Three cards make some fifty values, worth listing. Four make over a thousand, and it is
# quicker to work back from the one that is wanted.
FEW_CARDS = 3


def can_make(hand: Hand, goal: Value) -> bool:
    """Whether the cards, each used once, can make the goal."""
    if len(hand) <= FEW_CARDS:
        return goal in _values(hand)
    return next(last_steps(hand, goal), None) is not None


def last_steps(hand: Hand, goal: Value) -> Iterator[LastStep]:
    """Every way to split the cards in two and make the goal from the two parts in one step."""
    for few, rest in _splits(hand):
        listed = _values(rest) if len(rest) <= FEW_CARDS else None
        for value in _values(few):
            if value == goal == ZERO:
                yield from _zero_by_any(few, rest)
            for operator, partner, partner_first in _partners(value, goal):
                if can_make(rest, partner) if listed is None else partner in listed:
                    if partner_first:
                        yield rest, partner, operator, few, value
                    else:
                        yield few, value, operator, rest, partner


def _zero_by_any(zero_cards: Hand, rest: Hand) -> Iterator[LastStep]:
    # Zero times anything is zero, so there is no single value to work back to.
    for anything in _values(rest):
        yield zero_cards, ZERO, "×", rest, anything
        if anything != ZERO:
            yield zero_cards, ZERO, "÷", rest, anything


@lru_cache(maxsize=1024)
def _values(hand: Hand) -> frozenset[Value]:
    if len(hand) == 1:
        return frozenset([(hand[0], 1)])
    made: set[Value] = set()
    for few, rest in _splits(hand):
        for a, b in _values(few):
            for c, d in _values(rest):
                made.add(_lowest(a * d + c * b, b * d))
                made.add(_lowest(abs(a * d - c * b), b * d))
                made.add(_lowest(a * c, b * d))
                if a and c:
                    made.add(_lowest(a * d, b * c))
                    made.add(_lowest(b * c, a * d))
    return frozenset(made)


@lru_cache(maxsize=2048)
def _partners(value: Value, goal: Value) -> tuple[tuple[Operator, Value, bool], ...]:
    """For each operator, what `value` needs to make the goal, and whether that comes first."""
    (a, b), (c, d) = value, goal
    gap = c * b - a * d
    partners: list[tuple[Operator, Value, bool]] = [("−", _lowest(c * b + a * d, b * d), True)]
    if gap >= 0:
        partners.append(("+", _lowest(gap, b * d), True))
    if gap <= 0:
        partners.append(("−", _lowest(-gap, b * d), False))
    if a:
        partners.append(("×", _lowest(c * b, d * a), True))
        partners.append(("÷", _lowest(c * a, d * b), True))
    if a and c:
        partners.append(("÷", _lowest(a * d, b * c), False))
    return tuple(partners)


@lru_cache(maxsize=1024)
def _splits(hand: Hand) -> tuple[tuple[Hand, Hand], ...]:
    """Each way to split the cards in two, once, with the smaller part first."""
    splits: dict[tuple[Hand, Hand], None] = {}
    for size in range(1, len(hand) // 2 + 1):
        # In reverse order, these line up with the choices of `size` cards that they leave.
        others = reversed(list(combinations(hand, len(hand) - size)))
        for few, rest in zip(combinations(hand, size), others, strict=True):
            if (rest, few) not in splits:
                splits[few, rest] = None
    return tuple(splits)


def _lowest(numerator: int, denominator: int) -> Value:
    common = gcd(numerator, denominator)
    return numerator // common, denominator // common
