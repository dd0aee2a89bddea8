"""Answers as people write them. The outcomes here and in answers.tsv are model-labelled."""

from pathlib import Path

import pytest

from twentyfour.arithmetic.answers.check import check

ROWS = [
    row.split("\t")
    for row in Path(__file__).with_name("answers.tsv").read_text("utf-8").splitlines()[1:]
]

RIGHT = {
    (10, 1, 8, 7): [
        "ten plus eight plus seven take away one is twenty-four",
        "Ten plus eight plus seven minus ace equals twenty four.",
        "8 and 7 is 15 and 10 take away 1 is 9 and 15 and 9 is 24",
        "8+7=15 and 10-1=9 and then 15+9=24",
        "8+7=15 and 10 is 25, take away 1 is 24",
        "add 8 and 7 to get 15, subtract 1 from 10 to get 9, then add 15 and 9",
        "The answer is 10+8+7-1",
        "Answer: 10+8+7-1",
        "24: 10+8+7-1",
        "10+8+7-1 (24)",
        "=10+8+7-1",
        "+10+8+7-1",
        "10+8+7-1==24",
        "10+8+7-1=?",
        "10+8+7-1=24?!",
        "10+8+7-1=24!!! 🎉👍🏽",
        "10+8+7-1 :)",
        "10+8+7-1=24 ✅.",
        "“10+8+7-1”",
        "10♠+8♥️+7♦-A♣",
        "🔟➕8️⃣➕7️⃣➖1️⃣",
        "١٠+٨+٧-١",
        "१०+८+७-१",
        "\ufeff\u200e10\u00a0+\u20098\u200b+\t7\u3000‑1\u2060",
        "8+7=15\r\n10-1=9\r\n\r\n15+9=24\r\n",
        "8+7=15;10-1=9;15+9=24;",
        "8+7=15,10-1=9,15+9=24",
        "8+7=15. 10-1=9. 15+9=24.",
        "8+7=15.10-1=9.15+9=24",
        "8+7=15! 10-1=9! 15+9=24!",
        "8+7=15、10-1=9、15+9=24。",
        "8+7=15 → 10-1=9 → 15+9=24",
        "8+7 -> 15, 10-1 -> 9, 15+9 => 24",
        "8+7→15→+10→25→-1→24",
        "1. 8+7=15\n2. 10-1=9\n3. 15+9=24",
        "1) 8+7=15\n2) 10-1=9\n3) 15+9=24",
        "Step 1: 8+7=15\nStep 2: 10-1=9\nStep 3: 15+9=24",
        "- 8+7=15\n- 10-1=9\n- 15+9=24",
        "• 8+7=15\n• 10-1=9\n• 15+9=24",
        "15=8+7, 9=10-1, 24=15+9",
        "15=8+7 9=10-1 24=15+9",
        "8+7, 10-1, 15+9",
        "8+7=\n10-1=\n15+9=",
        "8\n+7\n+10\n-1\n=24",
        "10+8+\n7-1",
        "8+7= +10= -1=",
        "8+7=15 +10=25 -1=24",
        "24 = 8+7=15+10=25-1",
        "8+7=15, 10-1=9+15=24",
        "8+7=15, -1+10=9, 15+9=24",
        "8+7=15 -1+10=9 15+9=24",
        "8+7=15 (10-1)+15=24",
        "8+7=15, 8+7+10=25, 8+7+10-1=24",
        "8+7=15, 10-1=9, (8+7)+(10-1)=24",
        "8+7=15, 10-1=9, 15+9=24, so 10+8+7-1=24",
        "8+7=15, 10-1=9, 15+9=24, so the answer is 24",
        "(8+7)+(10-1)=24 because 8+7=15 and 10-1=9",
        "(8+7)+(10-1)\n=15+9\n=24",
        "(8+7)+(10-1)\n15+9\n24",
        "24 = 15+9 = (8+7)+(10-1)",
    ],
    (1, 2, 3, 4): [
        "Ax2x3x4",
        "1✖️2∗3⋅4",
        "1х2Х3х4",
        "{(1+2)+3}×4",
        "(1+2+3)4",
        "1*2*3*4!",
        r"$1 \times 2 \times 3 \cdot 4$",
        "open bracket one plus two plus three close bracket times four",
        "1 plus 2 plus 3, times 4",
        "1+2+3=6, then times it by 4",
        "1+2+3=×4=",
        "2 lots of 3 is 6, multiply 6 by 4, divided by 1",
        "3*4/½",
        "1*2*3*4=24*1=24",
    ],
    (1, 5, 5, 5): [
        "1/5=0.2, 5-0.2=4.8, 4.8*5=24",
        "1/5=.2, 5-.2=4.8, 4.8*5=24.0",
        "1:5=0,2; 5-0,2=4,8; 4,8·5=24",
        "1/5=0,2, 5-0,2=4,8, 4,8*5=24",
        "1/5=0.2, 5-1/5=24/5, 5*24/5=24",
        "5-⅕=4⅘, 4⅘×5=24",
        "5-1/5=4 4/5, 4 4/5*5=24",
    ],
    (3, 3, 8, 8): [
        "8÷3=2⅔, 3−2⅔=⅓, 8÷⅓=24",
        "8/3=2 2/3, 3-2 2/3=1/3, 8/(1/3)=24",
        "3-8/3=1/3, 8 ÷ 1/3 = 24",
        "3-8/3=1/3, 8/1/3=24",
        "3-8/3=9/3-8/3=1/3, 8/(1/3)=8*3=24",
        "8/(3-8/3) = 8/(1/3) = 8*3 = 24",
        "8∕(3−8⁄3)",
    ],
    (2, 3, 7, 8): [
        "3-7=-4 2-8=-6 -4*-6=24",
        "3 minus 7 is negative 4, 2 minus 8 is negative 6, negative 4 times negative 6 is 24",
        "-(7-3)*(2-8)",
    ],
    (11, 12, 13, 1): ["queen times (king minus jack) times ace", "Qx(K-J)xA"],
    (1000, 976): ["1,000-976", "1 000 - 976"],
}

NOT_RIGHT = {
    (10, 1, 8, 7): [
        ("ten plus eight plus seven plus one", "wrong_total"),
        ("8+7+10+1=24", "wrong_total"),
        ("24=8+7+10+1", "wrong_total"),
        ("8+7+10+1=26!", "wrong_total"),
        ("8+7+10+1 → 24", "wrong_total"),
        ("10+8+7-1=25", "false_step"),
        ("16=8+7, 8=10-1, 24=16+8", "false_step"),
        ("8+7=16+10=25-1=24", "false_step"),
        ("8+7=16,10-1=8,16+8=24", "false_step"),
        ("8+7=16, 10+8+7-1=24", "false_step"),
        ("8+7=15, 10-1=9", "left_over"),
        ("8+7=15, 8+1=9, 15+9=24", "used_again"),
        ("8+7=15+9=24", "not_a_card"),
        ("15+9=24", "not_a_card"),
        ("24=12*2=6*4", "not_a_card"),
        ("8+7+10+1, 8+7+10-1", "unclear"),
        ("8+7+10-1, 8+7+10+1", "unclear"),
        ("15+9=24, 8+7=15, 10-1=9", "unclear"),
        ("- 10+8+7-1", "unclear"),
        ("(1) 10+8+7-1", "unclear"),
        ("8+7=15 / 10-1=9 / 15+9=24", "unclear"),
        ("8+7=15 — 10-1=9 — 15+9=24", "unclear"),
        ("8+7=15=10-1=9=15+9=24", "unclear"),
        ("9.6*2.5", "not_a_card"),
        ("8, 7, 10, 1", "missing_sign"),
        ("8,7,10,1", "missing_sign"),
        ("24 = 10+8 7-1", "missing_sign"),
        ("8+7=15, 10-1=9, 24", "missing_sign"),
        ("10+8++7-1", "missing_number"),
        ("*10+8+7-1", "missing_number"),
        ("10+8+7-1+()", "missing_number"),
        ("10+8+7-1)", "unmatched_bracket"),
        ("10 plus 8 plus 7 moins 1", "not_arithmetic"),
        ("10+8+7-1≠24", "not_arithmetic"),
        ("10+8+7-1\x1b[2J", "not_arithmetic"),
        (" \n\u200b", "empty"),
        ("(" * 90 + "10+8+7-1" + ")" * 90, "too_long"),
    ],
    (1, 2, 3, 4): [
        ("1+2+3*4", "wrong_total"),
        ("-1*2*3*4", "wrong_total"),
        ("1*2=2, 2*3=6, 6*4=24, 24*1=24", "used_again"),
        ("1+2, *4, +3", "wrong_total"),
        ("1 plus 2 plus 3 times 4", "unclear"),
        ("1*2*3.4", "unclear"),
        ("1/0+", "missing_number"),
        ("1/(4-3-1)=0, 2", "division_by_zero"),
    ],
    (1, 1, 3, 8): [("3*8=24*1=24*1=24*1=24", "used_again"), ("6/2*8*1*1", "not_a_card")],
    (1, 1, 4, 6): [("6 ÷ 1/4 × 1", "unclear"), ("6/1/4*1", "wrong_total")],
    (1, 1, 2, 5): [
        ("5²-1*1", "not_allowed"),
        ("5 squared minus 1 times 1", "not_allowed"),
        ("√1*5*2*1", "not_allowed"),
        ("5₂-1*1", "not_arithmetic"),
    ],
    (1, 1, 1, 4): [("1*1*1*4!", "not_allowed"), ("(4*1*1*1)!=24", "not_allowed")],
    (3, 3, 8, 8): [
        ("8/3=2.67, 3-2.67=0.33, 8/0.33=24", "rounded"),
        ("8/3=2,67; 3-2,67=0,33; 8/0,33=24", "rounded"),
        ("8/3=2.666..., 3-2.666...=0.333..., 8/0.333...=24", "rounded"),
        ("8:3=2,(6); 3-2,(6)=0,(3); 8:0,(3)=24", "rounded"),
        ("8/3≈2.7", "rounded"),
        ("8/(3-2.67)", "rounded"),
        ("8/(3-8/3)=23.99999999999999", "rounded"),
        ("8/(3-2⅔)", "unclear"),
        ("8/(3-8/3)=8/1/3=24", "unclear"),
        ("8/3=2.5, 3-2.5=0.5", "false_step"),
    ],
}


@pytest.mark.parametrize(("cards", "answer", "outcome", "why"), ROWS)
def test_the_table_of_answers(cards, answer, outcome, why):
    assert check(answer.replace("\\n", "\n"), map(int, cards.split())).outcome == outcome, why


@pytest.mark.parametrize(("cards", "answer"), [(c, a) for c in RIGHT for a in RIGHT[c]])
def test_right_answers(cards, answer):
    verdict = check(answer, cards)
    assert verdict.outcome == "correct", verdict.message
    assert len(verdict.steps) == len(cards) - 1


@pytest.mark.parametrize(
    ("cards", "answer", "reason"), [(c, *row) for c in NOT_RIGHT for row in NOT_RIGHT[c]]
)
def test_other_answers(cards, answer, reason):
    verdict = check(answer, cards)
    assert verdict.reason == reason, verdict.message
