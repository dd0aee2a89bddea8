"""What a verdict promises, by example and by property."""

import json
import operator
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twentyfour.arithmetic.answers.check import LONGEST_ANSWER, check, judge
from twentyfour.arithmetic.answers.reasons import in_words
from twentyfour.arithmetic.answers.verdicts import OUTCOMES
from twentyfour.arithmetic.steps import Step, write_value

CARDS = (10, 1, 8, 7)
WORK = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
# Small cards clash most often with results and with the parts of fractions.
HANDS = st.lists(st.integers(1, 4) | st.integers(1, 13), min_size=4, max_size=4)
PIECES = [*"0123478+-*/÷()=,.;:!? \n⅓²→&", "10", "24", "and", "times", "add", "1/3", "=15"]
NOISE = st.text(max_size=60) | st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


def signs_for(right):
    return st.sampled_from("+−×÷" if right else "+−×")


@st.composite
def tapped(draw):
    """A hand, three true steps, and the values in play after each."""
    cards = draw(HANDS)
    values, steps, left_after = [Fraction(card) for card in cards], [], []
    while len(values) > 1:
        left, right, *values = draw(st.permutations(values))
        sign = draw(signs_for(right))
        steps.append(Step(left, sign, right, WORK[sign](left, right)))
        values.append(steps[-1].result)
        left_after.append(tuple(sorted(values)))
    return cards, tuple(steps), left_after


@st.composite
def expressions(draw):
    """Two to six cards, an expression of them with only the brackets it needs, and its value."""
    cards = draw(st.lists(st.integers(1, 13), min_size=2, max_size=6))
    parts = [(str(card), Fraction(card), 3) for card in cards]
    while len(parts) > 1:
        (left, a, left_rank), (right, b, right_rank), *parts = draw(st.permutations(parts))
        sign = draw(signs_for(b))
        rank = 1 if sign in "+−" else 2
        left = f"({left})" if left_rank < rank else left
        right = f"({right})" if right_rank <= rank else right
        written = draw(st.sampled_from({"+": "+", "−": "-−–", "×": "*x×", "÷": "÷/:"}[sign]))
        gap = draw(st.sampled_from(["", " "]))
        parts.append((gap.join([left, written, right]), WORK[sign](a, b), rank))
    return cards, parts[0][0], parts[0][1]


def lines(steps):
    return "\n".join(map(str, steps))


@settings(max_examples=300)
@given(tapped())
def test_tapped_steps_are_read_back_exactly(game):
    cards, steps, left_after = game
    total = steps[-1].result
    verdict = check(lines(steps), cards)
    assert verdict.steps == steps
    if total != 24:
        assert verdict.message == f"That makes {write_value(total)}, not 24."
    if total.denominator == 1 and total > 0:
        assert check(lines(steps), cards, int(total)).outcome == "correct"
    assert [judge(lines(steps[:count]), cards).left for count in (1, 2, 3)] == left_after


@settings(max_examples=200)
@given(expressions())
def test_a_printed_expression_is_read_back(expression):
    cards, text, value = expression
    target = int(value) if value.denominator == 1 and 1 <= value < 100_000 else 24
    verdict = check(text, cards, target)
    assert (verdict.outcome == "correct") == (value == target)
    assert verdict.steps[-1].result == value
    assert len(verdict.steps) == len(cards) - 1
    assert check(text, cards, int(max(value, 0)) % 99_999 + 1).outcome != "correct"
    assert check(text, [cards[0] + 1, *cards[1:]], target).outcome == "wrong"


@settings(max_examples=400)
@given(NOISE, HANDS)
def test_any_text_gets_a_harmless_verdict_with_true_steps(text, cards):
    verdict = check(text, cards)
    assert verdict.outcome == OUTCOMES[verdict.reason]
    assert verdict.message.isprintable()
    assert all(WORK[step.operator](step.left, step.right) == step.result for step in verdict.steps)


@settings(max_examples=400)
@given(NOISE | expressions().map(lambda expression: expression[1]), HANDS)
def test_a_stored_reason_gives_the_same_sentence_again(text, cards):
    verdict, judgement = check(text, cards), judge(text, cards)
    assert judgement.verdict == verdict
    assert type(verdict.message) is str
    stored = json.loads(json.dumps([judgement.reason, judgement.values]))
    assert in_words(*stored) == verdict.message


@pytest.mark.parametrize("piece", ["(", "-", "1+", "1=", "1,1+", "1/2=", "1*1=1&", "ﷺ", "\ud800"])
def test_the_longest_texts_get_a_verdict(piece):
    text = (piece * LONGEST_ANSWER)[:LONGEST_ANSWER]
    assert check(text, [1, 1, 1, 1, 2, 2]).outcome != "correct"


def test_longer_text_is_refused():
    answer = "10+8+7-1".ljust(LONGEST_ANSWER)
    assert check(answer, CARDS).outcome == "correct"
    assert check(answer + " ", CARDS).reason == "too_long"
    assert judge("8+7=15".ljust(LONGEST_ANSWER + 1), CARDS).left == ()


@pytest.mark.parametrize(
    ("answer", "message", "steps"),
    [
        ("8+7+10-1", "That makes 24.", 3),
        ("8+7+10+1", "That makes 26, not 24.", 3),
        ("10+8-1", "You did not use the 7.", 2),
        ("8+7=15, 10-1=9", "You did not use the 15 that you made.", 2),
        ("8+7=16", "8 + 7 makes 15, not 16.", 1),
        ("8+8+8", "You used the 8 too many times.", 2),
        ("6*4", "There is no 6 on the table.", 1),
        ("8/7=1.14", "1.14 is not exact. Write 8/7 instead.", 1),
        ("8+7+10-", "Put a number after the −.", 2),
        ("8/7=8/7, 10*(8/7", "A bracket is still open. Close it with ).", 1),
        ("8+7 pls 10", "I cannot read “pls”. Use numbers, +, −, ×, ÷ and brackets.", 1),
        ("8\x07", "I cannot read part of that. Use numbers, +, −, ×, ÷ and brackets.", 0),
    ],
)
def test_messages_and_the_steps_so_far(answer, message, steps):
    verdict = check(answer, CARDS)
    assert (verdict.message, len(verdict.steps)) == (message, steps)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("8+7=15", (1, 10, 15)),
        ("15=8+7\n", (1, 10, 15)),
        ("8+7=15\n10-1=9", (9, 15)),
        ("8+7=15+10=25", (1, 25)),
        ("8+7+10+1=26", (26,)),
        ("1/8=0,125", (Fraction(1, 8), 7, 10)),
        *[(text, ()) for text in ["", "24", "8=8", "8+7", "8+7=", "8+7=16", "8+8=16"]],
        *[(text, ()) for text in ["8+7=15+10", "8+7=15\n10-1", "8+7=15 oops", "8+7+10+1=24"]],
    ],
)
def test_values_left(text, left):
    judgement = judge(text, CARDS)
    assert (judgement.left, judgement.unfinished) == (left, len(left) > 1)


def test_bad_cards_or_target_raise():
    with pytest.raises(ValueError, match="2 to 6 cards"):
        check("24", [24])
    with pytest.raises(ValueError, match="target"):
        check("1-1", [1, 1], 0)
    with pytest.raises(ValueError, match="card"):
        judge("1+0=1", [1, 0])


def test_the_manual_lists_every_reason():
    manual = (Path(__file__).parents[3] / "docs/players/answers.md").read_text("utf-8")
    assert [r for r, outcome in OUTCOMES.items() if f"| `{r}` | {outcome} |" not in manual] == []


def test_a_card_left_out_is_not_confused_with_an_equal_result():
    assert check("2*4+6", [2, 4, 6, 8]).message == "You did not use the 8."


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("1/3=0,33", "0,33 is not exact. Write 1/3 instead."),
        ("1/3=0.33", "0.33 is not exact. Write 1/3 instead."),
        ("4/3＝1，33", "1,33 is not exact. Write 4/3 instead."),
    ],
)
def test_a_decimal_is_quoted_as_typed(answer, message):
    assert check(answer, [1, 3, 4, 6]).message == judge(answer, [1, 3, 4, 6]).message == message
