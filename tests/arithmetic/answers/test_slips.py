from itertools import product

import pytest

from twentyfour import check
from twentyfour.arithmetic.answers.check import judge


@pytest.mark.parametrize(
    ("answer", "cards", "total", "cause"),
    [
        ("9-5*3*2", (9, 5, 3, 2), "−21", "It needs brackets: (9 − 5) × 3 × 2."),
        ("9 - 5 x 3 x 2 = 24", (9, 5, 3, 2), "−21", "It needs brackets: (9 − 5) × 3 × 2."),
        ("7-1*5-1", (7, 1, 5, 1), "1", "It needs brackets: (7 − 1) × (5 − 1)."),
        ("(7-1)*5-1", (7, 1, 5, 1), "29", "It needs brackets: (7 − 1) × (5 − 1)."),
        ("8/3-8/3", (3, 3, 8, 8), "0", "It needs brackets: 8 ÷ (3 − 8 ÷ 3)."),
        ("5+1=6\n6-2*6=24", (5, 1, 2, 6), "−6", "It needs brackets: (6 − 2) × 6."),
        ("5*5=25\n25*1=25\n1-25=-24", (5, 5, 1, 1), "−24", "Turn it round: 25 − 1."),
        ("2/(7*7-1)", (7, 7, 1, 2), "1/24", "Turn it round: 48 ÷ 2."),
        ("4+3=7\n2+1=3\n7*3=24", (1, 2, 3, 4), "21", "7 × 3 is 21."),
        ("(4+3)*(2+1)", (1, 2, 3, 4), "21", "7 × 3 is 21."),
        ("8+7=15\n15+10=25\n25+1=24", (10, 1, 8, 7), "26", "25 + 1 is 26."),
    ],
)
def test_a_slip_is_explained(answer, cards, total, cause):
    verdict = check(answer, cards)
    assert (verdict.outcome, verdict.reason) == ("wrong", "wrong_total")
    assert verdict.message == f"That makes {total}, not 24. {cause}"


@pytest.mark.parametrize(
    ("answer", "cards"),
    [
        ("9+5+3+2", (9, 5, 3, 2)),
        ("9-(5*3*2)", (9, 5, 3, 2)),  # These brackets were meant.
        ("4+3=7\n2+1=3\n7*3=21", (1, 2, 3, 4)),
        ("-9+5*3*2", (9, 5, 3, 2)),
        ("3*8=24+1+1", (3, 8, 1, 1)),  # The start of a chain is not the answer.
        ("1+2*8=17+1", (1, 2, 8, 1)),
        ("1-9-9-7", (1, 9, 9, 7)),
        ("1/3/8/1", (1, 3, 8, 1)),
    ],
)
def test_no_cause_is_made_up(answer, cards):
    assert judge(answer, cards).reason == "wrong_total"


def test_the_brackets_that_are_offered_always_make_it_right():
    offered = 0
    for cards in [(9, 5, 3, 2), (8, 3, 8, 3), (6, 1, 3, 4), (8, 5, 1, 1), (4, 4, 4, 4)]:
        for signs in product("+-*/", repeat=3):
            judgement = judge("{}{}{}{}{}{}{}".format(*weave(cards, signs)), cards)
            if judgement.reason == "wrong_total.brackets":
                offered += 1
                assert check(judgement.values["meant"], cards)
    assert offered >= 4


def weave(cards, signs):
    return [part for pair in zip(cards, (*signs, ""), strict=True) for part in pair]
