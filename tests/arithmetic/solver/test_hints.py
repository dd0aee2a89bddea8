from itertools import combinations_with_replacement

from twentyfour import check, solvable
from twentyfour.arithmetic.solver.hints import hints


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
