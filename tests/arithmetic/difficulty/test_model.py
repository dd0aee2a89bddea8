from collections import Counter
from itertools import combinations_with_replacement, pairwise

import pytest

from twentyfour import difficulty, solvable, solve
from twentyfour.arithmetic.difficulty.model import TIERS, needs_fractions

HANDS = list(combinations_with_replacement(range(1, 11), 4))
SOLVABLE = [hand for hand in HANDS if solvable(hand)]


def test_just_the_solvable_hands_are_rated():
    assert [hand for hand in HANDS if difficulty(hand) is not None] == SOLVABLE


def test_well_known_hands_fall_in_order():
    ladder = [(1, 1, 4, 6), (2, 5, 6, 7), (4, 4, 10, 10), (1, 3, 4, 6)]
    assert all(difficulty(a).seconds < difficulty(b).seconds for a, b in pairwise(ladder))
    assert difficulty(ladder[0]).tier == "easy"
    assert difficulty(ladder[-1]).tier == "expert"


def test_tiers_rise_with_seconds_and_each_has_hands_to_deal():
    ratings = sorted(map(difficulty, SOLVABLE), key=lambda rating: rating.seconds)
    tiers = [rating.tier for rating in ratings]
    assert tiers == sorted(tiers, key=TIERS.index)
    assert all(Counter(tiers)[tier] >= 40 for tier in TIERS)
    assert all(rating.seconds == round(rating.seconds, 1) for rating in ratings)


def test_the_order_of_the_cards_makes_no_difference():
    assert difficulty([8, 3, 8, 3]) == difficulty((3, 3, 8, 8))


def test_large_cards_are_rated_too():
    assert difficulty([1000, 976, 999, 999]).seconds > difficulty([1, 1, 4, 6]).seconds


def test_ten_hands_need_fractions_and_all_are_expert():
    needing = [hand for hand in HANDS if needs_fractions(hand)]
    assert len(needing) == 10
    assert needing == [hand for hand in SOLVABLE if all(s.needs_fractions for s in solve(hand))]
    assert {difficulty(hand).tier for hand in needing} == {"expert"}


@pytest.mark.parametrize("function", [difficulty, needs_fractions])
@pytest.mark.parametrize(
    ("cards", "cause"),
    [([3, 8], "4 cards, not 2"), ([1] * 5, "4 cards, not 5"), ([0, 1, 3, 8], "A card")],
)
def test_anything_but_four_cards_is_refused(function, cards, cause):
    with pytest.raises(ValueError, match=cause):
        function(cards)
