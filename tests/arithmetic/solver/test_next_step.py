from fractions import Fraction
from itertools import chain

import pytest

from twentyfour import check, solve
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.solver.next_step import next_step


def test_following_the_steps_from_a_good_start_gives_a_right_answer():
    for hand in chain(*hands_by_tier().values()):
        values, lines = list(map(Fraction, hand)), []
        step = solve(hand)[-1].steps[0]
        while step:
            values.remove(step.left)
            values.remove(step.right)
            values.append(step.result)
            lines.append(str(step))
            step = next_step(values) if len(values) > 1 else None
        assert check("\n".join(lines), hand).outcome == "correct"


@pytest.mark.parametrize(
    ("values", "step"),
    [(["8", "1/3"], "8 ÷ (1/3) = 24"), (["-3", "-8"], "(−3) × (−8) = 24"), (["0", "5"], "None")],
)
def test_fractions_negatives_and_dead_ends(values, step):
    assert str(next_step(list(map(Fraction, values)))) == step
