"""Says, in words that a child can follow, where some working goes wrong."""

from collections.abc import Sequence
from fractions import Fraction

from twentyfour.arithmetic.answers.characters import TIE
from twentyfour.arithmetic.answers.terms import Side
from twentyfour.arithmetic.answers.verdicts import Fault
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.steps import Step, write_value

Steps = tuple[Step, ...]

_HOW_MANY = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


def wrong_total(value: Fraction | int, target: int, steps: Steps) -> Fault:
    return Fault("wrong_total", f"That makes {write_value(Fraction(value))}, not {target}.", steps)


def left_over(values: Sequence[Fraction | int], hand: Hand, steps: Steps, *, made: bool) -> Fault:
    """`made` is for results that no later step took up; otherwise the values are cards."""
    names = []
    for value in sorted(set(values)):
        name, count = write_value(Fraction(value)), values.count(value)
        twin_used = not made and hand.count(value) > count
        one = f"the other {name}" if twin_used else f"the {name}"
        names.append(one if count == 1 else f"the {_HOW_MANY[count]} {name}s")
    listed = " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
    return Fault("left_over", f"You did not use {listed}{' that you made' * made}.", steps)


def false_step(made: Side, said: Side, hand: Hand, steps: Steps, target: int | None) -> Fault:
    """`made` is not what was `said`. The target is given if nothing was left to use."""
    if rounded := _rounded([said, made], hand, steps):
        return rounded
    if target is not None and said.term.is_lone and said.term.value == target:
        return wrong_total(made.term.value, target, steps)
    value, claim = write_value(made.term.value), _written(said)
    if made.term.is_lone:
        return Fault("false_step", f"{value} is not the same as {claim}.", steps)
    return Fault("false_step", f"{_written(made)} makes {value}, not {claim}.", steps)


def not_in_play(value: Fraction, side: Side, hand: Hand, steps: Steps) -> Fault:
    """The side needs a value that was never there, or is used up."""
    if rounded := _rounded([side], hand, steps):
        return rounded
    name, shown = write_value(value), steps + side.term.steps()
    if value in hand or any(value == step.result for step in steps):
        return Fault("used_again", f"You used the {name} too many times.", shown)
    if value in _card_fractions(hand):
        return Fault("unclear", f"Write the step that makes {name}.", shown)
    name = next((token for token in _decimals(side) if Fraction(token) == value), name)
    return Fault("not_a_card", f"There is no {name} on the table.", shown)


def _rounded(sides: list[Side], hand: Hand, steps: Steps) -> Fault | None:
    """A decimal that is nearly a value in the working is no mistake, but proves nothing."""
    decimals = [token for side in sides for token in _decimals(side)]
    if not decimals:
        return None
    exact = [step.result for step in reversed(steps)] + [side.term.value for side in sides[1:]]
    exact += _card_fractions(hand)
    for decimal in decimals[:3]:
        written = Fraction(decimal)
        # Calculators drift in their last places, so two places are as close as we ask.
        slack = Fraction(1, 10 ** min(2, len(decimal.partition(".")[2])))
        low, high = written - slack, written + slack
        near = [value for value in exact if low < value < high]
        if near and written not in near:
            message = f"{decimal} is not exact. Write {write_value(near[0])} instead."
            return Fault("rounded", message, steps)
    return None


def _decimals(side: Side) -> list[str]:
    return [token for token in side.tokens if "." in token]


def _card_fractions(hand: Hand) -> list[Fraction]:
    return [Fraction(top, bottom) for top in set(hand) for bottom in set(hand) if top % bottom]


def _written(side: Side) -> str:
    if side.term.is_value and not side.term.is_lone:
        return "".join(side.tokens).replace("÷", "/").replace("-", "−")
    text, after_value = "", False
    for token in side.tokens:
        text += f" {token} " if after_value and token in "+-×÷" else token
        after_value = token[-1] in "0123456789)"
    return text.replace("-", "−").replace(TIE, " ")
