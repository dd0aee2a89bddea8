"""Questions that are answered with a tap. Wrong picks are near misses, and are worked out aloud."""

from collections.abc import Sequence
from fractions import Fraction
from operator import add, mul, sub, truediv
from random import Random

from twentyfour.arithmetic.hand import TARGET
from twentyfour.arithmetic.ideas.shapes import Plan
from twentyfour.arithmetic.steps import Operator, Step, write_value
from twentyfour.base.text import Text, t
from twentyfour.practice.course.choosing import varied
from twentyfour.practice.course.steps import Cakes, Quiz, QuizAnswer

_OPERATIONS = {"+": add, "−": sub, "×": mul, "÷": truediv}


def what_is_missing(plan: Plan, rng: Random) -> Quiz:
    """The last step of a worked hand, with a gap for its second number."""
    last = plan.tree.steps[-1]
    steps = sorted([last, *rng.sample(_near_misses(last, rng)[:3], 2)], key=lambda step: step.right)
    picks = [_pick(write_value(step.right), step) for step in steps]
    if plan.idea != "fractions":
        return Quiz(_noticed(plan), t("What is missing?"), picks)
    cakes = Cakes(int(last.left), last.right.denominator)
    says = t("Cut {cakes} cakes into 24 pieces.", cakes=cakes.cakes)
    return Quiz(says, t("How much of a cake is one piece?"), picks, cakes)


def which_make_24(plans: Sequence[Plan], rng: Random) -> Quiz:
    """Two facts that the idea rests on, each with a near miss."""
    facts = {_fact(plan): plan for plan in plans}
    right = [_fact(plan) for plan in varied(facts.values(), 2, rng)]
    steps = [*right, *(_near_misses(step, rng)[0] for step in right)]
    rng.shuffle(steps)
    picks = [_pick(_working(step), step) for step in steps]
    return Quiz(t("Two of these make 24."), t("Tap them both."), picks)


def _noticed(plan: Plan) -> Text:
    """What a good player sees first."""
    working, value = str(plan.first), write_value(plan.first.value)
    match plan.idea:
        case "spares":
            return t("Look! {working} is 24 already.", working=working)
        case "keep-one":
            return t("Keep the {card}.", card=value)
        case "two-and-two":
            return t("One pair: {working} is {value}.", working=working, value=value)
        case "top-up":
            return t("{working} is {value}. Nearly there!", working=working, value=value)
        case "share":
            return t("{working} is {value}. Share it out!", working=working, value=value)
    return t("{working} is {value}. Too much!", working=working, value=value)


def _fact(plan: Plan) -> Step:
    """The step that makes 24, written one way round."""
    step = (plan.first if plan.idea == "spares" else plan.tree).steps[-1]
    if step.operator == "×" and step.left < step.right:
        return _step(step.right, "×", step.left)
    return step


def _near_misses(step: Step, rng: Random) -> list[Step]:
    """The step with its second number a little out. The nearest come first."""
    offsets = [*rng.sample([-1, 1], 2), 2, 3, 4]
    if step.right.denominator > 1:
        numbers = [Fraction(1, step.right.denominator + offset) for offset in offsets]
    else:
        numbers = [step.right + offset for offset in offsets]
    least = 1 if step.operator == "÷" else 0
    misses = (_step(step.left, step.operator, n) for n in numbers if n.numerator >= least)
    return [miss for miss in misses if miss.result.denominator == 1]


def _step(left: Fraction, operator: Operator, right: Fraction) -> Step:
    return Step(left, operator, right, _OPERATIONS[operator](left, right))


def _working(step: Step) -> str:
    return str(step).partition(" = ")[0]


def _pick(label: str, step: Step) -> QuizAnswer:
    working, value = _working(step), write_value(step.result)
    if step.result == TARGET:
        return QuizAnswer(label, True, t("Yes! {working} is 24.", working=working))
    return QuizAnswer(
        label, False, t("{working} is {value}. Try another.", working=working, value=value)
    )
