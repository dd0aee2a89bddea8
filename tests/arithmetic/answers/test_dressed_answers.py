"""Working under labels, markup and other languages. Every outcome here is model-labelled."""

import random
from fractions import Fraction
from pathlib import Path

import pytest

from twentyfour.arithmetic.answers.check import check, judge

TABLE = Path(__file__).with_name("answers-more.tsv").read_text("utf-8").splitlines()[1:]
MORE = [
    ("1 1 5 8 8", "24/1: 8-5=3, 8*3=24, 24/1=24", "wrong"),
    ("1 2 5 9", "8*3: 5-2=3, 9-1=8", "correct"),
    ("1 2 5 9", "3x8=24 because 5-2=3 and 9-1=8 and 8x3=24", "correct"),
    ("1 2 5 9", "3x8: (5-2)*(9-1)", "correct"),
    ("1 2 5 9", "3x8: 5-2=3", "wrong"),
    ("2 3 4 10", "2+10\n3*4\n12+12", "correct"),
    ("1 2 3 4", "(1)(2)(3)(4)", "correct"),
    ("1 2 3 4", "(1) (2) (3) (4)", "correct"),
    ("1 1 3 4", "1. 1+1=2. 2. 2x3=6. 3. 6x4=24.", "correct"),
    ("3 4 5 7", "❶ 3*4=12 ❷ 12+5=17 ❸ 17+7=24", "correct"),
    ("3 3 8 8", r"$$\boxed{\dfrac{8}{3-\frac{8}{3}}} = 24$$", "correct"),
    ("4 5 6 9", "**Answer:** `4+5+6+9`", "correct"),
    ("1 2 3 4", "(1+2+3)<sup>4</sup>", "unreadable"),
    ("1 2 3 4", "<del>1*2*3*4</del>", "unreadable"),
    ("1 2 3 7", r"3\*\(7\+2\)\+1", "wrong"),
    ("1 1 3 7", r"\(7\+1\)\*3\*1", "correct"),
    ("1 2 3 7", r"3 \times \boxed{7+2} + 1", "wrong"),
    ("1 2 3 4", "- \\(1+2=3\\)\n- \\(3+3=6\\)\n- \\(6*4=24\\)", "correct"),
    ("1 1 2 12", "1(left)2*2*1*1", "unreadable"),
    ("1 2 5 9", "(9-1) take (5-2)", "wrong"),
    ("1 2 3 3", "2**3*3**1", "unreadable"),
    ("1 7 8 10", "take 1 plus 10 plus 8 plus 7", "correct"),
    ("2 3 6 10", "Take 10 minus 6 = 4, then take 2 times 3 = 6, 4x6=24", "correct"),
    ("4 5 6 9", "4, 5, 6, 9: 4+5+6+9", "not wrong"),
    ("3 3 8 8", "8/3=2-2/3, 3-2-2/3=1/3, 8/(1/3)=24", "not wrong"),
    ("2 3 6 10", "（10减6）乘以2乘以3", "correct"),
    ("2 3 6 10", "十減六等於四，再乘二得八，再乘三等于二十四", "correct"),
    ("3 3 8 8", "八除以三得三分之八，三减三分之八得三分之一，八除以三分之一得二十四", "correct"),
    ("1 5 5 5", "一除以五得零点二，五减零点二得四点八，再乘五", "correct"),
    ("3 4 5 7", "答：三乘四得十二，五加七得十二，十二加十二是24点", "correct"),
    ("2 2 3 8", "8除2得4，4乘2得8，8乘3得24", "correct"),
    ("2 2 3 8", "2除8得4，4乘2得8，8乘3得24", "correct"),
    ("2 2 3 8", "8除2乘2乘3", "unreadable"),
    ("2 2 3 8", "2除8乘2乘3", "unreadable"),
    ("2 2 3 8", "8被2除得4，4乘2得8，8乘3得24", "correct"),
    ("2 2 3 8", "2被8除得4，4乘2得8，8乘3得24", "wrong"),
    ("2 3 6 10", "十减六得四，二四得八，三八二十四", "correct"),
    ("3 4 5 7", "三四一十二，加5，加7", "correct"),
    ("1 1 3 7", "1乘1得1，7乘1得7，三七二十四", "wrong"),
    ("2 3 6 10", "先算10减6还剩4，再算2和3相乘等于6，最后算4乘6就是24了", "correct"),
    ("3 4 5 7", "3乘4加5加7的和", "not wrong"),
    ("2 3 6 10", "10-6=4，剩下4×2×3", "not wrong"),
    ("3 4 5 7", "(3*4)十(5+7)", "correct"),
    ("2 3 6 10", "10一6=4，4x2=8，8x3=2十4", "unreadable"),
    ("2 3 6 10", "10一6=4，4x2=8，8x3=24", "correct"),
    ("3 3 8 8", "8、（3-8、3）", "correct"),
    ("2 2 3 8", "8、2=4、4*2=8、8*3=24", "correct"),
    ("2 2 3 8", "2、8*2*3", "unreadable"),
    ("1 1 4 6", "4*6、1*1", "unreadable"),
    ("1 1 4 6", "4*6=24、1、1", "unreadable"),
    ("1 2 6 8", "6*8=48、2=24*1=24", "unreadable"),
    ("1 2 3 4", "一加二加三乘四", "unreadable"),
    ("3 4 5 7", "三乘四加五减七", "wrong"),
    ("3 4 5 7", "3 por 4 más 5 más 7", "correct"),
    ("3 4 5 7", "¿Tres por cuatro mas cinco MÁS siete es igual a veinticuatro?", "correct"),
    ("2 2 3 8", "ocho dividido por dos son cuatro, luego por dos, y luego por tres", "correct"),
    ("2 2 3 8", "divide 8 por 2, da 4, multiplica 4 por 2, por último por 3", "correct"),
    ("4 4 8 4", "ocho por cuatro son treinta y dos, menos cuatro, menos cuatro", "correct"),
    ("3 3 8 8", "8 entre 3 es ocho tercios, 3 menos ocho tercios, 8 entre un tercio", "correct"),
    ("3 4 5 7", "3 por 4 más 5 menos 7", "wrong"),
    ("3 4 5 7", "yo hice 3 por 4 màs 5 màs 7", "correct"),
    ("2 3 6 10", "R/ (10-6)x2x3", "correct"),
    ("2 3 6 10", "10-6=4 por eso 4x2=8 y 8x3=24", "correct"),
    ("2 2 3 8", "8 dividido 2 por 2 por 3", "correct"),
    ("2 2 3 8", "8 dividido para 2 nos da 4, el resultado por 2 y eso por 3", "correct"),
    ("2 3 6 10", "a 10 le quito 6 y me quedan 4, por 2 son 8 y por 3 son 24", "correct"),
    ("2 3 6 10", "primero 10-6=4 segundo 4x2=8 tercero 8x3=24", "correct"),
]


@pytest.mark.parametrize(
    ("cards", "answer", "outcome"), [row.split("\t")[:3] for row in TABLE] + MORE
)
def test_an_answer_as_people_write_it(cards, answer, outcome):
    verdict = check(answer.replace("\\n", "\n"), map(int, cards.split()))
    allowed = ("correct", "unreadable") if outcome == "not wrong" else (outcome,)
    assert verdict.outcome in allowed, verdict.message


def said(signs):
    words = dict(zip("+-*/=", signs.split("|"), strict=True))
    return lambda steps: ", ".join(steps).translate(str.maketrans(words))


DRESSES = [
    ", ".join,
    lambda steps: f"{steps[-1].partition('=')[0]}: {', '.join(steps)}",
    lambda steps: " ".join(mark + step for mark, step in zip("①②③", steps, strict=True)),
    lambda steps: " ".join(f"({n}) {step}" for n, step in enumerate(steps, 1)),
    lambda steps: " ".join(f"{n}. {step}" for n, step in enumerate(steps, 1)),
    lambda steps: "\n".join(f"{step} (left: 24)" for step in steps),
    lambda steps: "\n".join(rf"\(\boxed{{{step}}}\)".replace("*", r"\times ") for step in steps),
    lambda steps: f"<answer>**{'; '.join(steps)}**</answer>",
    lambda steps: "I did " + " then ".join(steps),
    lambda steps: "take " + ", ".join(steps),
    said("加|减|乘以|除以|等于"),
    said(" más | menos | por | entre | es igual a "),
]
DOUBTFUL_DRESSES = [
    lambda steps: "A: " + ", ".join(steps),
    lambda steps: "\n".join(f"{n}- {step}" for n, step in enumerate(steps, 1)),
    lambda steps: ", ".join(steps).replace("-", "—").replace("*", "·"),
    said("加|减|乘|除|得"),
    said("十|一|*|、|="),
]


def working(chance):
    """Cards, three true steps in whole numbers, and what they make."""
    cards = [chance.randint(1, 10) for _ in range(4)]
    values, steps = cards[:], []
    while len(values) > 1:
        chance.shuffle(values)
        low, high = sorted([values.pop(), values.pop()])
        made = {"+": high + low, "-": high - low, "*": high * low, "/": Fraction(high, low)}
        sign = chance.choice([sign for sign in made if made[sign] > 0 and made[sign] % 1 == 0])
        values.append(int(made[sign]))
        steps.append(f"{high}{sign}{low}={values[-1]}")
    return cards, steps, values[0]


def test_dressing_keeps_right_working_right_and_never_makes_wrong_working_right():
    chance = random.Random(24)
    for _ in range(60):
        cards, steps, total = working(chance)
        false_claim = [*steps[:2], f"{steps[2].partition('=')[0]}={total + 1}"]
        wrongs = [
            (steps, cards, total + 1),
            (false_claim, cards, total + 1),
            (steps, [*cards, 997], total),
            (steps, [*cards[1:], 997], total),
        ]
        for dress in DRESSES:
            assert check(dress(steps), cards, total).outcome == "correct", dress(steps)
        for dress in DRESSES + DOUBTFUL_DRESSES:
            assert check(dress(steps), cards, total).outcome != "wrong", dress(steps)
            for wrong, hand, target in wrongs:
                assert check(dress(wrong), hand, target).outcome != "correct", dress(wrong)


@pytest.mark.parametrize(
    "step", ["8、2=4", "8一2=6", "三八二十四", "二三得六", "8 entre 2 me da 4"]
)
def test_one_true_step_can_be_gone_on_from(step):
    assert judge(step, [2, 2, 3, 8]).unfinished
