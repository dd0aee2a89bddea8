import pytest

from twentyfour import difficulty
from twentyfour.arithmetic.difficulty import TIERS
from twentyfour.arithmetic.tiers import hands_by_tier


@pytest.mark.parametrize(("highest", "solvable"), [(10, 566), (13, 1362)])
def test_each_solvable_hand_is_in_its_own_tier_once(highest, solvable):
    tiers = hands_by_tier(highest)
    assert tuple(tiers) == TIERS
    assert sum(map(len, tiers.values())) == solvable
    for tier, hands in tiers.items():
        assert list(hands) == sorted(set(hands))
        assert {difficulty(hand).tier for hand in hands} == {tier}
