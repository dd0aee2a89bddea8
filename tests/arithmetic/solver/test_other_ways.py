from itertools import chain

import pytest

from twentyfour import check, solve
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier
from twentyfour.arithmetic.solver.other_ways import other_ways


def test_each_solution_leaves_out_itself_and_no_other():
    for hand in chain(*hands_by_tier().values()):
        ways = solve(hand)
        for way in ways:
            others = other_ways(hand, check(str(way), hand).steps)
            # By steps, since 6 × (7 − 1 − 2) and (7 − 1) × (6 − 2) are the same on the paper.
            assert [each.steps for each in ways if each not in others] == [way.steps]


@pytest.mark.parametrize(
    ("hand", "answer", "left_out"),
    [
        ((1, 7, 8, 10), "7 - 1 + 10 + 8", "10 + 8 + 7 - 1"),
        ((1, 7, 8, 10), "1 - 7 = -6\n8 - (-6) = 14\n14 + 10 = 24", "10 + 8 + 7 - 1"),
        ((1, 2, 4, 10), "(1 - 4) * (2 - 10)", "(10 - 2) * (4 - 1)"),
        ((1, 2, 3, 4), "4 / 1 * 3 * 2", "1 * 2 * 3 * 4"),
    ],
)
def test_a_way_is_known_however_it_is_written(hand, answer, left_out):
    others = other_ways(hand, check(answer, hand).steps)
    assert len(others) == len(solve(hand)) - 1
    assert others == other_ways(hand, check(left_out, hand).steps)
