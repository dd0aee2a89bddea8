"""Games of only + and −."""

from itertools import product
from random import Random

import pytest

from tests.game.table import dealt
from twentyfour import check, hands
from twentyfour.game.computer.ideas import first_idea
from twentyfour.game.computer.levels import LEVELS
from twentyfour.game.fold import SUMS_REMEMBERED
from twentyfour.game.gentle import way_to_show
from twentyfour.game.review import review


def is_a_sum(hand):
    totals = (
        sum(sign * card for sign, card in zip(signs, hand, strict=True))
        for signs in product((1, -1), repeat=4)
    )
    return 24 in totals


@pytest.mark.parametrize(("each", "face_cards"), [(4, False), (6, False), (20, False), (4, True)])
def test_every_hand_is_a_sum_and_none_comes_round_soon(each, face_cards):
    table = dealt(hand=None, gentle="sums", cards_each=each, face_cards=face_cards)
    seen = []
    for turn in range(45):
        hand = sorted(table.hand)
        assert is_a_sum(hand)
        assert hand not in seen[-SUMS_REMEMBERED:]
        seen.append(hand)
        if turn % 3:
            table.swap()
        else:
            table.win_round(table.counts.index(max(table.counts)))
        table.go_on()


def test_neither_the_table_nor_the_computer_multiplies():
    rng, careless = Random(0), LEVELS["beginner"]._replace(slips=1)
    for hand in hands(idea="sums"):
        way = way_to_show("sums", hand)
        text, steps = way.text, way.steps
        assert check(text, hand).outcome == check("\n".join(steps), hand).outcome == "correct"
        lines = first_idea(hand, careless, rng, "sums").lines
        assert not set("×÷") & set("".join([text, *steps, *lines]))


def test_nor_does_the_review():
    # In any other game, the way shown for these is (7 + 10 ÷ 10) × 3.
    table = dealt(hand=(3, 7, 10, 10), gentle="sums")
    table.win_round(0)
    table.go_on()
    (round_,) = review(table.log).rounds
    assert round_.hand.easiest.text == "10 + 10 + 7 − 3"
