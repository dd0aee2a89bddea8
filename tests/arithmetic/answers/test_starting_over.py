import pytest

from twentyfour.arithmetic.answers.starting_over import judge_latest

CARDS = [2, 4, 8, 12]


@pytest.mark.parametrize("abandoned", ["12+8+4=24", "12 + 8 = 20\n20 + 4 = 24", "8 × 4 = 32"])
@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("12*(8-4-2)", "correct"),
        ("8-4=4\n4-2=2\n12*2=24", "correct"),
        ("2*4+8+12", "wrong_total"),
    ],
)
def test_a_whole_answer_replaces_the_steps_above_it(abandoned, answer, reason):
    text, judgement = judge_latest(f"{abandoned}\n{answer}", CARDS)
    assert (text, judgement.verdict.reason) == (answer, reason)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("8-4=4\n4-2=2\n12*2", "correct"),
        ("8-4=4\n4-2=2\n12+2", "wrong_total"),
        ("8-4=4\n4-2=2", "left_over"),
        ("8-4=5\n12*2=24", "false_step"),
        ("", "empty"),
    ],
)
def test_working_that_goes_on_is_judged_whole(text, reason):
    judged, judgement = judge_latest(text, CARDS)
    assert (judged, judgement.verdict.reason) == (text, reason)
