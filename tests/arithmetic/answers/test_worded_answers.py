"""Verbs with two numbers, step marks and talk. Every outcome here is model-labelled."""

from pathlib import Path

import pytest

from twentyfour import check
from twentyfour.arithmetic.answers.check import judge

TABLE = Path(__file__).with_name("answers-worded.tsv").read_text("utf-8").splitlines()[1:]
ALLOWED = {"not wrong": ("correct", "unreadable"), "not correct": ("wrong", "unreadable")}
VERBS = [
    ("2 4 5 6", "5x6=30, take away 4 and 2", "correct"),
    ("2 4 5 6", "five times six is thirty take away the four and the two is 24", "correct"),
    ("2 4 5 6", "take 5 times 6, subtract both 4 and 2", "correct"),
    ("2 4 5 6", "5x6 minus 4 and 2", "correct"),
    ("2 4 5 6", "5x6=30 and take off 4 and 2", "correct"),
    ("2 4 5 6", "5x6=30, take away 4 and then 2", "not wrong"),
    ("2 4 5 6", "5x6-4 and 2", "not wrong"),
    ("2 4 5 6", "5 por 6 son 30 y le quito 4 y 2", "correct"),
    ("2 4 5 6", "5x6=30, le resto el 4 y el 2", "correct"),
    ("2 4 5 6", "5乘6得30，再减去4和2", "correct"),
    ("2 3 7 7", "2x7=14, add 7 and 3", "correct"),
    ("2 3 7 7", "2x7=14 then add the 7 and the 3 to get 24", "correct"),
    ("2 3 7 7", "2x7=14, add 7 and 3 to get 10, add 14 and 10", "correct"),
    ("2 3 7 7", "2x7=14, le sumo 7 y 3", "correct"),
    ("2 3 7 7", "二七十四，加上7和3", "correct"),
    ("4 5 6 9", "add 4, 5, 6 and 9", "correct"),
    ("4 5 6 9", "start with 9, add 4, 5 and 6", "correct"),
    ("4 5 6 9", "add 4 and 5, add 6 and 9", "correct"),
    ("3 4 5 7", "3x4 is 12, add 5, 17 and 7 is 24", "correct"),
    ("3 4 5 7", "3 times 4 and 5 and 7", "correct"),
    ("3 4 5 7", "3x4 y obtengo 12, añado 5 y 7", "correct"),
    ("2 3 6 10", "10-6=4, multiply by 2 and 3", "correct"),
    ("2 3 6 10", "10-6=4 y lo multiplico por 2 y 3", "correct"),
    ("2 3 6 10", "10-6=4 times 2 and 3", "not wrong"),
    ("2 3 12 12", "12x12=144, divide by 2 and 3", "correct"),
    ("1 7 8 10", "8 and 7 is 15 and 10 take away 1 and 15 and 9 is 24", "correct"),
    ("3 4 5 5", "5x5=25, take away 4 and 3", "wrong"),
    ("3 4 5 5", "5x5 minus 4 and 3", "wrong"),
    ("3 4 5 5", "5x5=25 take away 4 and 3 is 24", "not correct"),
    ("3 4 5 5", "5x5=25 y le quito 4 y 3", "wrong"),
    ("3 4 5 5", "5乘5减4和3", "wrong"),
    ("3 4 5 5", "5x5=25, take away 4 and add 3", "correct"),
    ("3 4 5 5", "5x5=25, take away 4 is 21 and 3 is 24", "correct"),
    ("2 2 4 5", "2x2=4, multiply by 5 and 4", "wrong"),
    ("2 2 4 5", "2x2=4, times 5 and 4", "wrong"),
    ("2 3 7 7", "2x7=14, 7+3", "wrong"),
    ("3 4 5 5", "5x5=25, take away 4, and 3", "wrong"),
    ("3 4 5 5", "5x5=25 take away 4 & 3", "wrong"),
    ("3 4 5 5", "I did 5x5 and took away 4 and 3", "wrong"),
    ("2 4 5 6", "i multiplied 5 by 6 and then i took away 4 and 2", "correct"),
    ("2 4 5 6", "5×6=30，去掉4和2", "correct"),
    ("1 2 3 4", "multiply 1, 2, 3 and 4", "correct"),
    ("1 2 3 4", "multiply 2 by 3 and 4 and 1", "not wrong"),
    ("1 2 3 4", "2 times 3, 4 and 1", "not wrong"),
    ("1 7 8 10", "8+7=15, subtract 10-1=9, add 15+9=24", "correct"),
    ("1 7 8 10", "sumo 8+7=15, resto 10-1=9 y por último sumo 15+9=24", "correct"),
    ("2 3 6 10", "10-6=4, multiply 4x2=8, multiply 8x3=24", "correct"),
    ("1 7 8 10", "（1）8+7=15（2）10-1=9（3）15+9=24", "correct"),
    ("1 7 8 10", "- 8+7=15 then - 10-1=9 then - 15+9=24", "correct"),
    ("2 2 2 10", "1) 2x10 and 2) 2x2", "wrong"),
    ("1 5 5 5", "1:5=0'2, 5-0'2=4'8, 4'8x5=24", "correct"),
]


@pytest.mark.parametrize(
    ("cards", "answer", "outcome"), [row.split("\t")[:3] for row in TABLE] + VERBS
)
def test_a_worded_answer(cards, answer, outcome):
    verdict = check(answer.replace("\\n", "\n"), map(int, cards.split()))
    assert verdict.outcome in ALLOWED.get(outcome, [outcome]), verdict.message


MARKS = [
    *[
        [style.format(n) for n in "123"]
        for style in ["{}.- ", "{}.-", "{}º ", "{}°) ", "{}ª ", "{}- "]
    ],
    *[
        [style.format(n) for n in "123"]
        for style in ["{} - ", "{}/ ", "#{} ", "[{}] ", "{}：", "{}、"]
    ],
    *[[style.format(n) for n in "123"] for style in ["{}.", "{}\ufe0f\u20e3 ", "{} -> ", "{}) - "]],
    *[
        [style.format(n) for n in "123"]
        for style in ["Line {}: ", "Paso {}. ", "步骤{}：", "第{}步，"]
    ],
    *[[style.format(n) for n in "abc"] for style in ["{}) ", "({}) ", "{}. ", "{}: "]],
    *[[style.format(n) for n in "一二三"] for style in ["{}、", "（{}）", "第{}步：", "步骤{}："]],
    ["• ", "• ", "• "],
    ["- ", "- ", "- "],
    ["A) ", "B) ", "C) "],
    ["I. ", "II. ", "III. "],
    ["(i) ", "(ii) ", "(iii) "],
    ["➀", "➁", "➂"],
    ["1st ", "2nd ", "3rd "],
    ["1ro: ", "2do: ", "3ro: "],
    ["First, ", "Second, ", "Third, "],
    ["Step one: ", "Step two: ", "Step three: "],
    ["My steps: 1) ", "2) ", "3) "],
]


@pytest.mark.parametrize("marks", MARKS, ids="".join)
@pytest.mark.parametrize("gap", [" ", ", ", "\n"])
def test_step_marks_of_any_style_are_dropped(marks, gap):
    def outcome(cards, *steps):
        return check(gap.join(map(str.__add__, marks, steps)), cards).outcome

    assert outcome([1, 7, 8, 10], "8+7=15", "10-1=9", "15+9=24") == "correct"
    assert outcome([1, 1, 3, 4], "1+1=2", "2 x 3 = 6", "6x4=24") == "correct"
    assert outcome([1, 7, 8, 10], "8+7=15", "10+1=11", "15+11=26") == "wrong"
    assert outcome([1, 2, 4, 6], "4x6=24", "24x1=24") != "correct"


@pytest.mark.parametrize(
    ("cards", "answer"),
    [
        ([1, 2, 5, 8], "1-5=-4, 2-8=-6, -4*-6=24"),
        ([1, 2, 3, 4], "1*3*4=12, 2*12=24"),
        ([1, 2, 3, 9], "(1) (3+9) (2)"),
        ([2, 4, 10, 10], "4/10=0.4, 2+0.4=2.4, 2.4*10=24"),
    ],
)
def test_arithmetic_is_not_taken_for_marks(cards, answer):
    assert check(answer, cards)


TALK = [
    "My idea was {} and that works",
    "Here's a way: {}",
    "I'm pretty sure it's {}, right?",
    "Miss, I found {}! Am I right?",
    "To make 24 we could use {}",
    "{} which comes to 24, thanks",
    "{} (my best guess)",
    "Look - {} lol",
    "this one is easy {}",
    "{} using all four cards",
    "¡Por fin, profe! {} jaja",
    "Yo tengo {}",
    "Profe, por ejemplo sería {}, ¿verdad?",
    "Encontré una forma: {} y ya está",
    "算式是{}",
    "我想到一种方法：{}，对吗？",
    "老师，可以这样：{}，谢谢",
]


@pytest.mark.parametrize("talk", TALK)
def test_talk_round_a_whole_working_is_passed_over(talk):
    def outcome(working):
        return check(talk.format(working), [3, 4, 5, 7]).outcome

    assert outcome("3x4+5+7") == outcome("3x4=12, 12+5=17, 17+7=24") == "correct"
    assert outcome("3x4+5-7") != "correct"
    assert outcome("3x4+5") == "unreadable"


@pytest.mark.parametrize(
    "words",
    [
        *["half of {}", "double {}", "twice {}", "a third of {}", "the square root of {}"],
        *["not {}", "it isn't {}", "sqrt({})", "log({})", "one less than {}", "two tims ({})"],
        *["{} halved", "{} doubled", "{} dubbled", "{} cubed", "{} percent", "{} and one more"],
        *["{} is wrong", "{} doesnt work", "{} is not 24", "{} then lose 2", "{} with a zero on"],
        *["{} sqaured", "la moitié de {}", "{} au carré", "nicht {}", "metade de {}", "{} の半分"],
        *["el doble de {}", "la mitad de {}", "{} al cuadrado", "no es {}", "{} está mal"],
        *["{}的一半", "{}的平方", "{}的两倍", "不是{}", "{}错了", "{}再翻一番", "{}n", "f({})"],
    ],
)
def test_a_word_that_may_be_arithmetic_is_never_dropped(words):
    assert check(words.format("3x4+5+7"), [3, 4, 5, 7]).outcome != "correct"


@pytest.mark.parametrize(
    "answer", ["3x4+5+ big 7", "3x4=12, 5+7=12, combine them", "3x4+5+7 would do. Answer: 3x4+5"]
)
def test_words_that_the_working_may_need_are_asked_about(answer):
    assert check(answer, [3, 4, 5, 7]).outcome == "unreadable"


def test_a_verb_with_two_numbers_may_be_a_step_to_go_on_from():
    assert judge("2x3=6, add 4 and 1 to get 5", [1, 2, 3, 4]).left == (5, 6)
