"""Help with a hand: a ladder of three hints, or the next step of a half-made answer.

A hint names only cards, 24, and numbers that it shows in a sum of its own.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.arithmetic.ideas.hands import first_idea, plan_for, works_on
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.shapes import Plan
from twentyfour.arithmetic.ideas.words import NAMES
from twentyfour.arithmetic.solver.solve import reachable
from twentyfour.arithmetic.steps import Step
from twentyfour.arithmetic.tree import Tree
from twentyfour.base.text import Listed, Text, listed, t

HINTS_A_HAND = 3


@dataclass(frozen=True, slots=True)
class Clue:
    """One hint: a few words to go by, and what to do."""

    heading: str
    advice: str

    @property
    def sentence(self) -> Text:
        return t("{heading}. {advice}", heading=self.heading, advice=self.advice)


@dataclass(frozen=True, slots=True)
class Ladder:
    """The thought, the smaller goal and one step, and the answer that all three lead to."""

    idea: Idea
    hints: tuple[Clue, Clue, Clue]
    answer: str
    steps: tuple[str, ...]


def hints(cards: Iterable[int], prefer: Iterable[Idea] = ()) -> Ladder | None:
    """For the first preferred idea that works, or else the first taught. None with no solution."""
    plan = _plan(tuple(sorted(cards)), prefer)
    if plan is None:
        return None
    steps = tuple(map(str, _planned_steps(plan)))
    thought = Clue(NAMES[plan.idea], _thought(plan))
    step = Clue(t("For the first step"), t("Try {step}.", step=steps[0]))
    return Ladder(plan.idea, (thought, _goal(plan), step), str(plan.tree), steps)


def next_step(
    values: Sequence[Fraction], cards: Iterable[int], prefer: Iterable[Idea] = ()
) -> Step | None:
    """A step that keeps 24 within reach of the values, or None if none does.

    It is one from the ladder's answer if it can be, and otherwise the plainest.
    """
    onward = [
        step
        for left, right, *rest in dict.fromkeys(permutations(values))
        for step in _steps(left, right)
        if reachable([step.result, *rest])
    ]
    plan = _plan(tuple(sorted(cards)), prefer)
    planned = [step for step in _planned_steps(plan) if step in onward] if plan else []
    return planned[0] if planned else min(onward, key=_awkwardness, default=None)


def _plan(hand: Hand, prefer: Iterable[Idea]) -> Plan | None:
    idea = next((idea for idea in prefer if works_on(idea, hand)), None) or first_idea(hand)
    return plan_for(idea, hand) if idea else None


def _to_make(plan: Plan) -> tuple[Tree, Tree]:
    """The part that is the smaller goal, and the other."""
    if plan.idea == "spares" or not plan.first.parts:
        return plan.second, plan.first
    return plan.first, plan.second


def _planned_steps(plan: Plan) -> tuple[Step, ...]:
    goal, other = _to_make(plan)
    return (*goal.steps, *other.steps, plan.tree.steps[-1])


def _thought(plan: Plan) -> Text:
    goal, other = _to_make(plan)
    kept = None if other.parts else other.value
    match plan.idea:
        case "sums" if plan.operator == "+":
            return t("Just add them all.")
        case "sums":
            return t("Add some. Take the rest away.")
        case "spares":
            return t("Find two cards that make 24.")
        case "keep-one":
            return t("Keep the {card}.", card=kept)
        case "two-and-two":
            return t("Make a number from each pair.")
        case "top-up" if kept:
            return t("Keep the {card} to add on.", card=kept)
        case "top-up" if goal.operator == "÷":
            return t("Divide first. Then add.")
        case "top-up":
            return t("Multiply first. Then add.")
        case "overshoot" if kept:
            return t("Keep the {card} to take away.", card=kept)
        case "share" if kept:
            return t("Keep the {card} to divide by.", card=kept)
        case "overshoot" | "share":
            return t("First make more than 24.")
        case "fractions":
            return t("Whole numbers will not do.")


def _goal(plan: Plan) -> Clue:
    goal, other = _to_make(plan)
    if plan.idea == "fractions":
        # Nobody sees how to get 24/5, so the goal is any fraction, from the two cards that give it.
        pair = next(part for part in goal.parts if part.parts)
        return Clue(
            t("Keep the {card} for last", card=other.value),
            t("Make a fraction from {cards}.", cards=_cards(pair)),
        )
    shown = other if plan.idea == "spares" else plan.tree
    working, _, _ = str(shown.steps[-1]).partition(" = ")
    return Clue(
        t("{working} is {total}", working=working, total=TARGET),
        t("Make {goal} from {cards}.", goal=goal.value, cards=_cards(goal)),
    )


def _cards(part: Tree) -> Listed:
    return listed(map(str, sorted(part.cards, reverse=True)))


def _steps(left: Fraction, right: Fraction) -> Iterator[Step]:
    yield Step(left, "+", right, left + right)
    yield Step(left, "−", right, left - right)
    yield Step(left, "×", right, left * right)
    if right:
        yield Step(left, "÷", right, left / right)


def _awkwardness(step: Step) -> tuple[bool, bool, Fraction]:
    return step.result.denominator != 1, step.result < 0, abs(step.result)
