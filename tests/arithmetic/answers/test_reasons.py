"""Match logs hold these reasons and values, so each must go on giving its sentence."""

import pytest

from twentyfour.arithmetic.answers.check import judge
from twentyfour.arithmetic.answers.reasons import in_words


def unused(value, count=1, twin_used=False):
    return {"value": value, "count": count, "twin_used": twin_used}


@pytest.mark.parametrize(
    ("answer", "reason", "values", "sentence"),
    [
        ("8/(3-8/3)", "correct", {"target": 24}, "That makes 24."),
        ("3+3+8+8", "wrong_total", {"total": "22", "target": 24}, "That makes 22, not 24."),
        (
            "3+8=12",
            "false_step",
            {"working": "3 + 8", "value": "11", "claim": "12"},
            "3 + 8 makes 11, not 12.",
        ),
        (
            "3+8=11=12",
            "false_step.unequal",
            {"value": "11", "claim": "12"},
            "11 is not the same as 12.",
        ),
        (
            "3*8",
            "left_over.cards",
            {"unused": [unused("3", twin_used=True), unused("8", twin_used=True)]},
            "You did not use the other 3 or the other 8.",
        ),
        (
            "8+8",
            "left_over.cards",
            {"unused": [unused("3", count=2)]},
            "You did not use the two 3s.",
        ),
        (
            "3+8=11, 3*8=24",
            "left_over.results",
            {"unused": [unused("11")]},
            "You did not use the 11 that you made.",
        ),
        ("8+8+8", "used_again", {"value": "8"}, "You used the 8 too many times."),
        ("6*4", "not_a_card", {"value": "6"}, "There is no 6 on the table."),
        ("8/(3-3)+8", "division_by_zero", {}, "You cannot divide by zero."),
    ],
)
def test_what_is_stored_of_a_right_or_wrong_answer(answer, reason, values, sentence):
    judgement = judge(answer, [3, 3, 8, 8])
    assert (judgement.reason, judgement.values) == (reason, values)
    assert in_words(reason, values) == sentence


@pytest.mark.parametrize(
    ("answer", "cards", "advice"),
    [
        ("8÷1/3", [1, 3, 8], "Put brackets round each fraction."),
        ("3.8", [3, 8], "Write × for times, not a dot."),
        ("1 plus 2 times 8", [1, 2, 8], "Add brackets to show which part comes first."),
    ],
)
def test_an_answer_that_may_be_right_is_told_how_to_be_plain(answer, cards, advice):
    assert judge(answer, cards).message == f"That can be read two ways. {advice}"
