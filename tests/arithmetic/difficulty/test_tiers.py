from twentyfour import difficulty
from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.arithmetic.difficulty.tiers import hands_by_tier


def test_each_solvable_hand_is_in_its_own_tier_once():
    tiers = hands_by_tier()
    assert tuple(tiers) == TIERS
    assert sum(map(len, tiers.values())) == 566
    for tier, hands in tiers.items():
        assert list(hands) == sorted(set(hands))
        assert {difficulty(hand).tier for hand in hands} == {tier}
