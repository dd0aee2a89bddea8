"""Which of a hand's solutions a player has not found, however they wrote their own."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.arithmetic.solver.equivalence import Forms, card_forms, group, step_forms
from twentyfour.arithmetic.solver.search import Value, last_steps
from twentyfour.arithmetic.solver.solve import Solution, solve
from twentyfour.arithmetic.steps import Step


def other_ways(hand: Hand, steps: Sequence[Step]) -> list[Solution]:
    """The solutions, easiest first, less the one that these steps of a right answer amount to."""
    every = every_form(hand, (TARGET, 1))
    numbers = dict(zip(every, group(every), strict=True))

    def readings(working: Sequence[Step]) -> set[int]:
        held = [(Fraction(card), card_forms(card)) for card in hand]
        return {numbers[forms] for forms in _follow(held, working) if forms in numbers}

    # Steps do not say which of two equal values was used, so some can be read as two solutions.
    ways = {way: readings(way.steps) for way in solve(hand)}
    found = readings([_without_negatives(step) for step in steps])
    alike = [way for way in ways if way.steps == tuple(steps)]
    alike += [way for way in ways if ways[way] & found]
    own = min(alike, key=lambda way: len(ways[way] ^ found), default=None)
    return [way for way in ways if way != own]


def every_form(hand: Hand, goal: Value) -> list[Forms]:
    """The forms of every expression that makes the goal, each pair once."""
    if len(hand) == 1:
        return [card_forms(hand[0])]
    every = (
        forms
        for left_cards, left, operator, right_cards, right in last_steps(hand, goal)
        for left_forms in every_form(left_cards, left)
        for right_forms in every_form(right_cards, right)
        for forms in step_forms(left_forms, left, operator, right_forms, right)
    )
    return list(dict.fromkeys(every))


def _follow(held: list[tuple[Fraction, Forms]], steps: Sequence[Step]) -> Iterator[Forms]:
    """The forms that the steps end on: several, when a value they use is held twice."""
    if not steps:
        yield held[0][1]
        return
    step = steps[0]
    left_value, right_value = step.left.as_integer_ratio(), step.right.as_integer_ratio()
    for i, (left, left_forms) in enumerate(held):
        for j, (right, right_forms) in enumerate(held):
            if i == j or (left, right) != (step.left, step.right):
                continue
            rest = [each for at, each in enumerate(held) if at not in (i, j)]
            for made in step_forms(left_forms, left_value, step.operator, right_forms, right_value):
                yield from _follow([(step.result, made), *rest], steps[1:])


def _without_negatives(step: Step) -> Step:
    """The step as the solver would have it: 3 − 5 = −2 is 5 − 3 = 2."""
    left, right, result = abs(step.left), abs(step.right), abs(step.result)
    if step.operator in "×÷":
        return Step(left, step.operator, right, result)
    if left + right == result:
        return Step(left, "+", right, result)
    return Step(max(left, right), "−", min(left, right), result)
