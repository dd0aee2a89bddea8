from collections import Counter
from hashlib import sha256

import pytest

from twentyfour import check, difficulty
from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.practice.worksheets import worksheet


def hands(sheet):
    return [question.cards for question in sheet.questions]


def test_a_link_gives_the_same_sheet_for_good():
    # Teachers keep links. Whatever changes these, a new fit of the tiers included, breaks them.
    assert hands(worksheet("123456", 4, ["easy", "hard"], True)) == [
        (8, 3, 5, 1),
        (2, 4, 2, 2),
        (8, 8, 7, 9),
        (6, 9, 9, 7),
    ]
    every = repr(hands(worksheet("123456", 566, TIERS, False)))
    assert sha256(every.encode()).hexdigest()[:16] == "9dcdd49d8125c01c"


def test_another_seed_gives_other_hands():
    first, second = (hands(worksheet(seed, 12, TIERS, True)) for seed in "12")
    assert len(set(first) & set(second)) < 3


@pytest.mark.parametrize(("whole_numbers", "available"), [(False, 566), (True, 556)])
def test_asking_for_too_many_gives_each_hand_once_with_a_right_answer(whole_numbers, available):
    sheet = worksheet("7", 10_000, TIERS, whole_numbers)
    assert sheet.available == len(sheet.questions) == available
    assert len({tuple(sorted(hand)) for hand in hands(sheet)}) == available
    for question in sheet.questions:
        assert question.tier == difficulty(question.cards).tier
        for answer in (question.answer.text, "\n".join(question.answer.steps)):
            verdict = check(answer, question.cards)
            assert verdict.outcome == "correct"
            if whole_numbers:
                assert all(step.result.denominator == 1 for step in verdict.steps)


def test_the_tiers_share_the_sheet_and_the_easier_come_first():
    sheet = worksheet("7", 7, ["expert", "easy", "tricky"], False)
    tiers = [question.tier for question in sheet.questions]
    assert tiers == ["easy"] * 3 + ["tricky"] * 2 + ["expert"] * 2


def test_a_tier_that_runs_out_leaves_its_share_to_the_others():
    sheet = worksheet("7", 120, ["easy", "expert"], False)
    assert Counter(question.tier for question in sheet.questions) == {"easy": 76, "expert": 44}
