"""Finds where some working goes wrong, in terms that a child can follow."""

from collections.abc import Sequence
from fractions import Fraction

from twentyfour.arithmetic.answers.characters import TIE
from twentyfour.arithmetic.answers.terms import Side
from twentyfour.arithmetic.answers.verdicts import Mistake
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.steps import Step, write_value

Steps = tuple[Step, ...]


def wrong_total(value: Fraction | int, target: int, steps: Steps) -> Mistake:
    return Mistake("wrong_total", steps, total=write_value(value), target=target)


def left_over(values: Sequence[Fraction | int], hand: Hand, steps: Steps, *, made: bool) -> Mistake:
    """`made` is for results that no later step took up; otherwise the values are cards."""
    unused = [
        {
            "value": write_value(value),
            "count": values.count(value),
            "twin_used": not made and hand.count(value) > values.count(value),
        }
        for value in sorted(set(values))
    ]
    return Mistake("left_over.results" if made else "left_over.cards", steps, unused=unused)


def false_step(made: Side, said: Side, hand: Hand, steps: Steps, target: int | None) -> Mistake:
    """`made` is not what was `said`. The target is given if nothing was left to use."""
    if rounded := _rounded([said, made], hand, steps):
        return rounded
    if target is not None and said.term.is_lone and said.term.value == target:
        return wrong_total(made.term.value, target, steps)
    value, claim = write_value(made.term.value), _written(said)
    if made.term.is_lone:
        return Mistake("false_step.unequal", steps, value=value, claim=claim)
    return Mistake("false_step", steps, working=_written(made), value=value, claim=claim)


def not_in_play(value: Fraction, side: Side, hand: Hand, steps: Steps) -> Mistake:
    """The side needs a value that was never there, or is used up."""
    if rounded := _rounded([side], hand, steps):
        return rounded
    name, shown = write_value(value), steps + side.term.steps()
    if value in hand or any(value == step.result for step in steps):
        return Mistake("used_again", shown, value=name)
    if value in _card_fractions(hand):
        return Mistake("unclear.missing_step", shown, value=name)
    name = next((token for token in _decimals(side) if Fraction(token) == value), name)
    return Mistake("not_a_card", shown, value=name)


def _rounded(sides: list[Side], hand: Hand, steps: Steps) -> Mistake | None:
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
            return Mistake("rounded", steps, decimal=decimal, exact=write_value(near[0]))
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
