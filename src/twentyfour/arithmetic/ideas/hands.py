"""Which ideas work on a hand, and the plainest way to use each. Hands are sorted fours."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from types import MappingProxyType

from twentyfour.arithmetic.difficulty.effort import step_effort
from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.arithmetic.ideas.idea import IDEAS, Idea
from twentyfour.arithmetic.ideas.shapes import Plan, idea_of, plan_under
from twentyfour.arithmetic.solver.search import Value, last_steps
from twentyfour.arithmetic.tree import Tree

_EVERY_HAND = 2048  # room for all 1,820 hands of a deck with face cards


@lru_cache(maxsize=_EVERY_HAND * len(IDEAS))
def works_on(idea: Idea, hand: Hand) -> bool:
    """Whether some right answer fits the idea. Fractions work only where nothing else does."""
    return any(_plans(idea, hand))


def ideas_for(hand: Hand) -> tuple[Idea, ...]:
    """The ideas that work, in teaching order. Empty if the hand cannot make 24."""
    return tuple(idea for idea in IDEAS if works_on(idea, hand))


@lru_cache(maxsize=_EVERY_HAND)
def first_idea(hand: Hand) -> Idea | None:
    """The earliest idea that works: the one that the hand is filed under."""
    return next((idea for idea in IDEAS if works_on(idea, hand)), None)


@cache
def hands_by_idea() -> Mapping[Idea, tuple[Hand, ...]]:
    """The solvable hands of 1 to 10, each under its first idea, in rising order.

    The first call searches every hand, which is too slow for an event loop. Later ones are free.
    """
    every = list(combinations_with_replacement(range(1, 11), 4))
    return MappingProxyType(
        {idea: tuple(hand for hand in every if first_idea(hand) == idea) for idea in IDEAS}
    )


@lru_cache(maxsize=_EVERY_HAND)
def plan_for(idea: Idea, hand: Hand) -> Plan | None:
    """The plainest way to use the idea on the hand, or None if it does not work."""
    return min(_plans(idea, hand), key=_awkwardness, default=None)


def _plans(idea: Idea, hand: Hand) -> Iterator[Plan]:
    trees = _answers(hand, whole=True)
    if idea == "fractions":
        trees = () if trees else _answers(hand, whole=False)
    return (plan for tree in trees if (plan := plan_under(idea, tree)))


@lru_cache(maxsize=4)
def _answers(hand: Hand, whole: bool) -> tuple[Tree, ...]:
    return tuple(_trees(hand, (TARGET, 1), whole))


def _trees(hand: Hand, goal: Value, whole: bool) -> Iterator[Tree]:
    numerator, denominator = goal
    if whole and denominator != 1:
        return
    if len(hand) == 1:
        yield Tree(hand[0])
        return
    value = numerator if denominator == 1 else Fraction(*goal)
    for left_cards, left, operator, right_cards, right in last_steps(hand, goal):
        for on_left in _trees(left_cards, left, whole):
            for on_right in _trees(right_cards, right, whole):
                turned = operator in "+×" and len(right_cards) > len(left_cards)
                yield Tree(value, operator, (on_right, on_left) if turned else (on_left, on_right))


def _awkwardness(plan: Plan) -> tuple[bool, bool, int, str]:
    """Best is a way that no earlier idea would name, and in which both parts do some work."""
    tree = plan.tree
    idle = 1 in (plan.first.value, plan.second.value) and plan.operator == "×"
    return idea_of(tree) != plan.idea, idle, _effort(tree), str(tree)


def _effort(tree: Tree) -> int:
    if tree.operator is None:
        return 0
    left, right, result = (each.value.as_integer_ratio() for each in (*tree.parts, tree))
    return step_effort(left, tree.operator, right, result, TARGET) + sum(map(_effort, tree.parts))
