"""Which answers that are not right cost nothing but time."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from twentyfour.arithmetic.answers.check import Judgement
from twentyfour.arithmetic.steps import write_value
from twentyfour.base.refusal import Refusal
from twentyfour.base.text import listed, t
from twentyfour.game.options import FORGIVING_PACES, Pace


def still_to_use(miss: Judgement, cards: Iterable[int]) -> list[Fraction]:
    """What true steps leave, whether or not they state their results. Empty for other misses."""
    if miss.unfinished:
        return list(miss.left)
    if miss.verdict.reason != "left_over" or not miss.verdict.steps:
        return []
    values = Counter(map(Fraction, cards))
    for step in miss.verdict.steps:
        for value in (step.left, step.right):
            # As in -5 + 6, a value may have had a minus put before it.
            values[value if values[value] > 0 else -value] -= 1
        values[step.result] += 1
    return sorted(values.elements())


def allow_mending(miss: Judgement, cards: Iterable[int], pace: Pace) -> None:
    """Raises Refusal if the round should go on."""
    left = still_to_use(miss, cards)
    if len(left) > 1:
        numbers = listed(map(write_value, left))
        raise Refusal("unfinished", t("Keep going, with {numbers}.", numbers=numbers))
    if miss.verdict.outcome == "unreadable":
        raise Refusal("unreadable", miss.message)
    if pace in FORGIVING_PACES:
        if miss.reason == "wrong_total.brackets":  # It says what to do, and there is little room.
            raise Refusal("missed", miss.message)
        raise Refusal(
            "missed", t("{what_is_wrong} Undo and try again.", what_is_wrong=miss.message)
        )
