import random
from statistics import mean

import pytest

from twentyfour.arithmetic.difficulty.odds import deck_odds, expected_rounds


def test_the_40_card_deck():
    odds = deck_odds()
    assert (odds.solvable_hands, odds.hands, odds.fraction_hands) == (566, 715, 10)
    assert (odds.solvable_deals, odds.deals) == (79_936, 91_390)
    assert sum(odds.tiers.values()) == 566
    assert odds.expected_rounds == {6: 9, 10: 25, 20: 100}
    assert (3, 3, 8, 8) in dict(odds.hardest)


def test_the_deck_with_face_cards():
    odds = deck_odds(face_cards=True)
    assert (odds.deck, odds.solvable_hands, odds.hands, odds.deals) == (52, 1362, 1820, 270_725)
    assert 26 in odds.expected_rounds


def test_expected_rounds_agree_with_tossing_a_coin():
    coin = random.Random(24)

    def rounds(cards_each):
        mine, played = cards_each, 0
        while 0 < mine < 2 * cards_each:
            mine += coin.choice((-2, 2))
            played += 1
        return played

    assert mean(rounds(10) for _ in range(2000)) == pytest.approx(expected_rounds(10), rel=0.05)
