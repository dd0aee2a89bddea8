"""Whole replies, as language models end them. Every outcome here is model-labelled."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from tests.arithmetic.answers.test_dressed_answers import working
from tests.cli.test_grade import graded
from twentyfour import check, final_answer, solve
from twentyfour.cli.replies import judge_reply

TABLE = Path(__file__).with_name("replies.jsonl").read_text("utf-8").splitlines()
CARDS = (1, 7, 8, 10)
RIGHT, WRONG = "(10 - 7) * 8 * 1", "(10 - 7) * 8 + 1"
SEARCH = (
    "We need to make 24 from 1, 7, 8 and 10, using each number exactly once.\n\n"
    "Try 10 + 8 = 18, then 18 + 7 = 25, and 25 + 1 = 26. That is too many.\n"
    "Try 8 × 7 = 56; nothing brings that down. Hmm, let me think again.\n\n"
)

# ANSWER is what the reply ends on. DECOY is another sum, which must make no difference.
ENDINGS = [
    "Answer: ANSWER = 24",
    "**Answer:** ANSWER",
    "**Final Answer: ANSWER = 24**",
    "### Final answer\n\nANSWER\n\nWould you like me to try another set of numbers?",
    '>> FINAL ANSWER:\n"""\nANSWER\n"""',
    '>> FINAL ANSWER:\n"""\nThe expression that evaluates to 24 is ANSWER.\n"""',
    "Final Answer: The final answer is $ANSWER$. I hope it is correct.",
    "The answer is `ANSWER`.",
    "The answer is:\n\n> ANSWER = 24",
    "Answer: one possible way is ANSWER, which uses each number once.",
    '{"reasoning": "DECOY was my first thought", "answer": "ANSWER"}',
    "<answer>ANSWER</answer>",
    "<answer>\nANSWER = 24\n</answer>\nAnother try was DECOY.",
    "<answer>The expression is ANSWER.</answer>",
    "<answer>\\boxed{ANSWER}</answer>",
    "I will use <answer> </answer> tags.\n<answer>ANSWER",
    "<think>Answer: DECOY\n\\boxed{DECOY}</think>\nANSWER",
    "\\boxed{DECOY} perhaps.</think>\n\nSo ANSWER = 24.",
    "<thinking>DECOY</thinking>ANSWER<thinking>or DECOY</thinking>",
    "[ANSWER_]ANSWER[/ANSWER_]",
    "\\[\n\\boxed{ANSWER = 24}\n\\]",
    "$$\\boxed{\\text{Answer: } ANSWER}$$",
    "Thus \\( ANSWER = \\boxed{24} \\).",
    "So we have\n\\[\nANSWER = 24\n\\]\nThe final answer is \\(\\boxed{24}\\).",
    "\\begin{align*}\nANSWER &= 24 \\\\\n\\end{align*}",
    "\\boxed{ANSWER}\n\nLet's verify the answer: 10 - 7 = 3, 3 * 8 = 24, 24 * 1 = 24.",
    "```\nANSWER\n```\nNote that 8 * 7 - 10 - 1 doesn't work.",
    "```python\nresult = ANSWER\nprint(result)\n```",
    'One way is "ANSWER". Let me know if you need more!',
    "ANSWER = 24 ✅",
    "- **ANSWER = 24**",
    "*ANSWER = 24*",
    "| Expression | Value |\n|---|---|\n| ANSWER | 24 |",
    "Here's one: ANSWER = 24 (each number is used once). Hope that helps",
    "Got it — ANSWER = 24 — and we are done!",
    "It can be done (ANSWER = 24).",
    "The expression for 1, 7, 8 and 10 is ANSWER",
    "ANSWER equals 24, with no number left over. There is no other solution.",
    "Let's try ANSWER = 24. That works!",
    "It seemed impossible at first, but ANSWER does it.",
    "The solution is ANSWER.\n\nHere is why:\n1. 10 - 7 = 3\n2. 3 * 8 = 24\n3. 24 * 1 = 24",
    "ANSWER\n\nThis gives 3 * 8 * 1 = 24.",
    "Answer: DECOY\nWait, let me check that again.\nAnswer: ANSWER",
    "Answer: DECOY\n\nI apologize for the mistake. The correct expression is ANSWER = 24.",
    "\\boxed{DECOY}\nOops, actually it should be \\boxed{ANSWER}",
    "Answer: there is no solution.\nWait, actually ANSWER = 24!",
    "Try 1: DECOY = 24\nTry 2: ANSWER = 24",
    "Answer: ANSWER\nThat was my last try. Tell me if it is wrong.",
    "DECOY = 24? No. But ANSWER = 24.",
    "#### ANSWER",
    "Here it is: ANSWER = 24.\n\nIf anything is wrong, say so. Let me think of more if you like!",
    "ANSWER = 24. There is no way to avoid the brackets, and it is impossible to do better.",
    "It makes 24 **ANSWER** as you see.",
    "Por lo tanto, la respuesta es: **ANSWER = 24**. ¿Quieres probar con otros números?",
    "La expresión viene dada por ANSWER = 24, por lo que hemos terminado.",
    "Respuesta: DECOY\nPerdón, me equivoqué. Sería ANSWER.",
    "所以，最终答案是：ANSWER = 24。",
    "因此可以得到算式 ANSWER=24，每个数字只用了一次。希望对你有帮助！",
    "答案：DECOY\n等等，不对。应该是 ANSWER。",
]


def reply(ending, answer, decoy, search=SEARCH):
    ending = ending.replace("ANSWER_", "answer").replace("FINAL ANSWER", "FINAL Answer")
    return search + ending.replace("ANSWER", answer).replace("DECOY", decoy)


def outcome(text, cards=CARDS, target=24):
    return judge_reply(text, tuple(cards), target).verdict.outcome


@pytest.mark.parametrize("row", list(map(json.loads, TABLE)), ids=lambda row: row["kind"])
def test_the_table_of_replies(row):
    assert graded(**row)["outcome"] == row["expected"]


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("search", [SEARCH, "", SEARCH * 40], ids=["long", "short", "longest"])
def test_a_reply_is_judged_by_what_it_ends_on(ending, search):
    assert outcome(reply(ending, RIGHT, WRONG, search)) == "correct"
    assert outcome(reply(ending, WRONG, RIGHT, search)) == "wrong"
    assert outcome(reply(ending, RIGHT, WRONG, search).replace("\n", "\r\n")) == "correct"


@pytest.mark.parametrize(
    ("cards", "ending", "expected"),
    [
        (
            CARDS,
            "10 - 7 = 3 (left: 1 3 8)\n3 * 8 = 24 (left: 1 24)\n24 * 1 = 24 (left: 24)",
            "correct",
        ),
        (CARDS, "[1] 8+7=15, left: 15, 10, 1\n[2] 10-1=9, left: 15, 9\n[3] 15+9=24", "correct"),
        (
            CARDS,
            "Take 7 from 10: 10 - 7 = 3.\nThen 3 × 8 = 24.\nLast, 24 × 1 = 24. Done!",
            "correct",
        ),
        (CARDS, "Answer:\n1. 10 - 7 = 3\n2. 3 * 8 = 24\n3. 24 * 1 = 24\n\nEnjoy!", "correct"),
        (CARDS, "So 8 plus 7 is 15, 10 minus 1 is 9, and 15 plus 9 is 24.", "correct"),
        (CARDS, "So the way is ten plus eight plus seven minus one.", "correct"),
        (CARDS, "(8 + 7) + (10 - 1)\n= 15 + 9\n= 24", "correct"),
        (CARDS, "所以：十减七得3，3乘8等于24，24乘1等于24。", "correct"),
        (CARDS, "10 - 7 = 3\n3 * 8 = 24\n24 + 1 = 24", "wrong"),
        (CARDS, "10 - 7 = 3\n3 * 8 = 24", "wrong"),
        (CARDS, "8 * 1 = 8\n10 - 7 = 3\n3 * 8 = 24\n24 * 1 = 24", "wrong"),
        (CARDS, "Take 7 from 10 to get 3, and then 3 * 8 * 1 = 24.", "unreadable"),
        (CARDS, f"{WRONG} = 24 ~~{RIGHT}~~", "wrong"),
        (CARDS, f"{RIGHT} = 24 works.\nSo the expression is (10 - 7) * 8 = 24", "wrong"),
        (CARDS, f"{WRONG} = 24\n10 - 7 = 3\n3 * 8 = 24\n24 * 1 = 24", "wrong"),
        (CARDS, f"{RIGHT} = 24\n<answer>24</answer>", "wrong"),
        (CARDS, f"1 + \\boxed{{{RIGHT}}}", "wrong"),
        (CARDS, f"{RIGHT} = 24\nAnswer: I don't know", "unreadable"),
        (CARDS, f"{RIGHT} = 24\nAnswer: 8 7 10 1", "unreadable"),
        ((3, 3, 8, 8), "$$\\frac{8}{3 - \\frac{8}{3}} = 24$$", "correct"),
        ((3, 3, 8, 8), "\\boxed{8 \\div \\left(3 - \\dfrac{8}{3}\\right)}", "correct"),
        ((1, 2, 6, 13), "13 + 2 + 6 + 1 = 22. So (K - A) * 6 / 2 = 24", "wrong"),
        ((1, 2, 3, 9), "1 + 2 = 3\n3 / 9 = 1/3\n3 / (1/3) = 9", "wrong"),
        ((1, 4, 5, 6), "5 / 4 = 5/4\n5/4 - 1 = 1/4\n6 / (1/4) = 24", "correct"),
        ((4, 6), "So it is 4 * 6", "correct"),
    ],
)
def test_steps_and_other_endings(cards, ending, expected):
    assert outcome(SEARCH + ending, cards) == expected


@pytest.mark.parametrize(
    "ending",
    [
        f"<think>{RIGHT} = 24. So the answer is {RIGHT}",
        f"{RIGHT} = 24. Let me try another: 7 × (10 −",
        f"{RIGHT} = 24. Hmm, let me think about whether",
        "Now try 10 * 8 - 7 * 1",
        "10 * 8 - 7 - 1 = 72, which is not 24.",
        f"I tried {RIGHT} but that doesn't work.",
        f"It is not {RIGHT}.",
        f"It is one less than {RIGHT}.",
        f"Answer: {RIGHT} = 24\n\nActually no, that's wrong.",
        f"\\boxed{{{RIGHT}}} Hmm, this doesn't work.",
        "There is no solution. Let me try multiplying",
        "Next, 10 + 7 = 17",
        "Does 8 * 7 - 10 - 1 do? No.",
        "I'm sorry, I could not find one. Shall I go on?",
        "\\boxed{(10 - 7) * 8 *",
        "",
    ],
)
def test_a_reply_may_end_on_no_answer(ending):
    assert final_answer(SEARCH + ending) is None


@pytest.mark.parametrize(
    "change",
    [
        *[
            "half of {}",
            "{} squared",
            "{}^2",
            "({})²",
            "\\sqrt{{{}}}",
            "sqrt({})",
            "2({})",
            "-({})",
        ],
        *[
            "{} minus 1",
            "{} minus one",
            "{}, then add 1",
            "{} = 25",
            "{} + n",
            "n + {}",
            "{} mod 5",
        ],
        *[
            "{}! = 24",
            "{} ** 2",
            "{} +",
            "({}",
            "el doble de {}",
            "{}的一半",
            "{}加一",
            "{}0",
            "1{}",
        ],
    ],
)
def test_no_part_of_a_sum_is_left_behind(change):
    for ending in ["So it is {}", "Answer: {}", "<answer>{}</answer>", "\\boxed{{{}}}"]:
        text = SEARCH + ending.format(
            change.format("8 * 1 * (10 - 7)" if "0" in change else "8 + 7 + 10 - 1")
        )
        assert outcome(text) != "correct", text


CLAIMS = [
    "There is no solution.",
    "Unfortunately, it is not possible to make 24 with these numbers.",
    "I tried everything, but there's no way to get 24.",
    "No, it can't be done.",
    "Therefore, 24 cannot be obtained from these four numbers.",
    "These numbers cannot make 24 using +, -, * and /.",
    "No combination of these numbers gives 24. Sorry! Would you like to try others?",
    "24 cannot be made from 1, 1, 1 and 1.",
    "It is impossible to make 24. The closest is (1 + 1) * (1 + 1) = 4.",
    "I conclude that no valid expression exists.",
    "There isn't a solution.",
    "The puzzle is **unsolvable**.",
    "\\boxed{\\text{No solution}}",
    "<answer>NO</answer>",
    "Answer: No.",
    "The answer is no.",
    "Lo siento, no es posible obtener 24 con estos números.",
    "No existe ninguna solución.",
    "Respuesta: no tiene solución",
    "这四个数无法得到24。",
    "所以此题无解。",
    "没有办法算出24点",
]


@pytest.mark.parametrize("claim", CLAIMS)
@pytest.mark.parametrize("search", [SEARCH, ""], ids=["long", "short"])
def test_common_ways_of_saying_that_there_is_no_solution(claim, search):
    assert outcome(search + claim, (1, 1, 1, 1)) == "correct"
    assert judge_reply(search + claim, CARDS, 24).verdict.reason == "has_solution"


@pytest.mark.parametrize(
    "words",
    [
        "It is not impossible.",
        "It isn't impossible.",
        "Is there no solution?",
        "Maybe there is no solution.",
        "If there is no solution, I will say so.",
        "There is no solution without fractions.",
        "There is no way to make 25.",
        "There is no solution with addition alone.",
        "No solution so far.",
        "No es imposible.",
        "并非无解",
        "I can't get it.",
        "There is no solution. Wait, actually (1 + 1) * (1 + 1) = 24.",
        "<think>There is no solution.</think>",
    ],
)
def test_a_doubt_is_no_claim(words):
    assert outcome(words, (1, 1, 1, 1)) != "correct"
    assert outcome(SEARCH + words, (1, 1, 1, 1)) != "correct"


def test_no_wrapping_makes_a_wrong_answer_correct():
    chance = Random(20)
    for _ in range(40):
        cards, _, total = working(chance)
        right = str(chance.choice(solve(cards, total)))
        for _ in range(15):
            wrong = spoilt(right, chance)
            if check(wrong, cards, total).outcome != "wrong":
                continue
            search = chance.choice(["", SEARCH, f"{right} would do.\n", f"Try {right}={total}\n"])
            ending = chance.choice(ENDINGS).replace("24", str(total))
            text = reply(ending, wrong, right, search)
            assert outcome(text, cards, total) != "correct", text


def spoilt(right, chance):
    """With one sign or number changed, or a step more or less."""
    parts = right.split(" ")
    place = chance.randrange(len(parts))
    changed = chance.choice("+−×÷") if place % 2 else re.sub(r"\d+", "11", parts[place])
    return chance.choice(
        [
            " ".join([*parts[:place], changed, *parts[place + 1 :]]),
            " ".join(parts[:-2]),
            " ".join(parts[2:]),
            f"{right} + 1",
            f"2 × ({right})",
        ]
    )


@pytest.mark.parametrize("last", ["(10 - 7) * 8", "6 * 4", "12 + 12 = 24"])
@pytest.mark.parametrize("first", ["Try {}", "{} would do.", "Answer: {} = 24"])
def test_a_right_try_does_not_save_a_shorter_answer(first, last):
    assert outcome(f"{first.format(RIGHT)}\nAnswer: {last}") == "wrong"


@pytest.mark.parametrize(
    "text",
    ["Try {}\n6 * 4", "Maybe {}.\n(10 - 7) * 8", "Try {} = 24\nSo (10 - 7) * 8 = 24"],
)
def test_nor_does_it_save_one_that_has_no_label(text):
    assert outcome(text.format(RIGHT)) != "correct"


@pytest.mark.parametrize("text", ["{}, so 3 * 8 = 24", "I did {} because (10 - 7) * 8 = 24"])
def test_a_step_may_explain_a_plain_answer(text):
    assert outcome(text.format(RIGHT)) == "correct"


def test_the_answer_is_given_as_it_was_written():
    assert final_answer(f"<answer> {RIGHT} </answer>") == RIGHT
    assert final_answer(f"{SEARCH}So **{RIGHT} = 24**.") == f"{RIGHT} = 24"
    assert final_answer(RIGHT) == RIGHT
    assert final_answer(f"Answer: {RIGHT}\n" + "Thank you. " * 50_000) == RIGHT
    with pytest.raises(ValueError, match="must be text"):
        final_answer(None)


def test_grade_writes_what_it_took_from_a_reply():
    row = graded(cards=CARDS, answer=f"{SEARCH}Answer: {RIGHT}", extracted="mine")
    assert (row["extracted"], row["row_extracted"]) == (RIGHT, "mine")
    assert graded(**row) == row
    assert graded(cards=CARDS, answer=SEARCH * 2)["extracted"] is None
    assert "extracted" not in graded(cards=CARDS, answer=RIGHT)
