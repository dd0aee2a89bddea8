import pytest

from tests.arithmetic.step_cases import CASES
from twentyfour.arithmetic.answers.check import judge


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["lines"][-1])
def test_the_checker_takes_the_same_steps_as_the_page(case):
    text = "\n".join(case.get("typed", case["lines"]))
    judgement = judge(text, case["cards"])
    assert [str(step) for step in judgement.verdict.steps] == case["lines"]
    assert [str(value) for value in judgement.left] == case["left"]
    if "refused" in case:
        assert judge(f"{text}\n{case['refused']}", case["cards"]).reason == "division_by_zero"
