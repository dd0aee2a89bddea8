from fractions import Fraction
from itertools import chain, combinations_with_replacement

import pytest

from twentyfour import check, solvable, solve
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.solver.hints import hints, next_step


def test_the_ladder_gives_the_last_step_then_the_first_then_all():
    assert hints([1, 1, 1, 8]) == ("Try 8 × 3.", "Start with 1 + 1 = 2.", "8 × (1 + 1 + 1) = 24")


def test_a_fraction_is_bracketed():
    assert hints([3, 3, 8, 8])[0] == "Try 8 ÷ (1/3)."


def test_a_hand_with_no_solution_has_no_hints():
    assert hints([1, 1, 1, 1]) == ()


def test_no_first_hint_is_empty_advice_and_every_last_one_is_correct():
    for hand in filter(solvable, combinations_with_replacement(range(1, 14), 4)):
        ending, _, answer = hints(hand)
        assert "24" not in ending.rstrip(".").split()  # as in "Try 24 × 1."
        assert check(answer, hand).outcome == "correct"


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
