from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.arithmetic import brute_force
from twentyfour import check, solvable, solve
from twentyfour.arithmetic.solver.solve import reachable

HANDS = list(combinations_with_replacement(range(1, 14), 4))
CARD = st.integers(1, 6) | st.integers(1, 13) | st.integers(1, 1000)


@pytest.fixture(scope="module")
def listing():
    return {hand: solve(hand) for hand in HANDS}


def texts(cards, target=24):
    return [str(solution) for solution in solve(cards, target)]


def assert_sound(cards, target, solution):
    verdict = check(str(solution), cards, target)
    assert verdict.outcome == "correct", (cards, solution, verdict)
    assert verdict.steps == solution.steps
    assert all(step.result >= 0 for step in solution.steps)
    assert solution.needs_fractions == any(step.result.denominator > 1 for step in solution.steps)


@pytest.mark.parametrize(("highest", "hands", "solutions"), [(10, 566, 1343), (13, 1362, 3017)])
def test_the_published_totals(listing, highest, hands, solutions):
    counts = [len(found) for hand, found in listing.items() if max(hand) <= highest]
    assert sum(count > 0 for count in counts) == hands
    assert sum(counts) == solutions


def test_the_published_spread_of_solutions(listing):
    spread = Counter(map(len, listing.values()))
    assert [spread[n] for n in range(1, 12)] == [515, 427, 216, 125, 30, 18, 17, 8, 2, 3, 1]
    assert len(listing[2, 4, 8, 10]) == 11


def test_deciding_agrees_with_listing(listing):
    assert [hand for hand in HANDS if solvable(hand) != bool(listing[hand])] == []


def test_every_solution_passes_the_checker_with_the_same_steps(listing):
    for hand, solutions in listing.items():
        for solution in solutions:
            assert_sound(hand, 24, solution)


@settings(max_examples=30)
@given(st.lists(CARD, min_size=2, max_size=4))
def test_deciding_agrees_with_brute_force(cards):
    made = brute_force.results(cards)
    targets = {*range(1, 60), *(int(value) for value in made if 1 <= value <= 100_000)}
    assert {target for target in targets if solvable(cards, target)} == targets & made


@settings(max_examples=25)
@given(st.lists(st.integers(1, 6), min_size=2, max_size=4), st.integers(1, 8))
def test_listing_agrees_with_brute_force_on_small_targets(cards, target):
    assert len(solve(cards, target)) == brute_force.count_distinct(cards, target)


def test_listing_five_cards_agrees_with_brute_force():
    cards = [2, 2, 2, 3, 3]  # 3 goes beside (2 − 2) × anything
    assert len(solve(cards, 3)) == brute_force.count_distinct(cards, 3)


@pytest.mark.parametrize(
    ("cards", "target"),
    [((1, 1, 2, 2, 3, 3), 1), ((1,) * 6, 9), ((25, 50, 75, 100, 3, 6), 952), ((1000, 100), 10**5)],
)
def test_hands_at_the_limits_give_sound_solutions(cards, target):
    solutions = solve(cards, target)
    assert solutions
    assert len(set(map(str, solutions))) == len(solutions)
    for solution in solutions:
        assert_sound(cards, target, solution)


def test_unwanted_cards_can_be_multiplied_by_zero():
    (solution,) = solve([24, 7, 7, 997])
    assert [step.result for step in solution.steps] == [0, 0, 24]


def test_six_cards_may_have_no_solution():
    assert not solvable([1] * 6, 10)
    assert solve([1] * 6, 10) == []


def test_solutions_are_written_with_the_fewest_brackets():
    assert texts([3, 3, 8, 8]) == ["8 ÷ (3 − 8 ÷ 3)"]
    assert "6 + 6 + 6 + 6" in texts([6, 6, 6, 6])
    assert "(" not in texts([1, 1, 4, 6])[0]


def test_a_solution_is_written_in_whole_numbers_if_it_can_be():
    # Not 9 ÷ 6 × 16, although that has no more brackets.
    (solution,) = solve([6, 9, 16])
    assert not solution.needs_fractions


def test_fractions_come_last(listing):
    for solutions in listing.values():
        order = [solution.needs_fractions for solution in solutions]
        assert order == sorted(order)


def test_small_numbers_come_before_large_ones():
    found = texts([2, 4, 8, 10])
    assert found.index("4 + 2 + 8 + 10") < found.index("(10 × 4 + 8) ÷ 2")


def test_the_cards_may_come_in_any_order_and_any_iterable():
    assert solve(iter([10, 2, 8, 4])) == solve((2, 4, 8, 10))


@pytest.mark.parametrize("function", [solvable, solve])
@pytest.mark.parametrize(
    ("cards", "target", "cause"),
    [
        ([24], 24, "2 to 6 cards"),
        ([1] * 7, 24, "2 to 6 cards"),
        ([0, 24], 24, "A card"),
        ([1, 1001], 24, "A card"),
        ([1.0, 24], 24, "A card"),
        ([1, 2], 0, "The target"),
        ([1, 2], 100_001, "The target"),
    ],
)
def test_past_the_limits_is_refused(function, cards, target, cause):
    with pytest.raises(ValueError, match=cause):
        function(cards, target)


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["24"], True),
        (["-24"], False),
        (["-3", "8"], False),
        (["-3", "-8"], True),
        (["8", "1/3"], True),
        (["0", "0"], False),
        (["0", "5", "24"], True),
        (["3", "3", "8", "8"], True),
        (["1", "1", "1", "1"], False),
    ],
)
def test_reachable(values, expected):
    assert reachable(map(Fraction, values)) is expected


@settings(max_examples=40)
@given(st.lists(st.fractions(-6, 6, max_denominator=2), min_size=1, max_size=3))
def test_reachable_agrees_with_brute_force(values):
    targets = set(range(1, 30))
    made = brute_force.results(values)
    assert {target for target in targets if reachable(values, target)} == targets & made


@pytest.mark.parametrize("count", [0, 5])
def test_reachable_takes_one_to_four_values(count):
    with pytest.raises(ValueError, match="1 to 4 values"):
        reachable([Fraction(1)] * count)


@pytest.mark.parametrize("cards", [(8, 8, 4, 4), (6, 6, 6, 6), (1, 3, 10, 10)])
def test_the_plain_sum_comes_first(cards):
    assert {step.operator for step in solve(cards)[0].steps} == {"+"}
