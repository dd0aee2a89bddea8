"""Gentle deals."""

from itertools import combinations_with_replacement
from random import Random

import pytest

from benchmarks.driver import stacked
from tests.game.table import NO_SOLUTION, dealt, every_card
from twentyfour import difficulty, solve
from twentyfour.arithmetic.difficulty.model import TIERS
from twentyfour.game import dealing
from twentyfour.game.cards import Card, values
from twentyfour.game.events import Dealt
from twentyfour.game.layout import Layout
from twentyfour.game.occupants import FAR_APART, ONE_SCREEN
from twentyfour.game.options import Options
from twentyfour.game.seats import BySeat
from twentyfour.game.state import State


def deal_gently(layout):
    options = Options(ONE_SCREEN, gentle="easy")
    return dealing.deal(State(options, options.handicap, layout=layout), Random(0))


@pytest.mark.parametrize("hand", [NO_SOLUTION, (3, 3, 8, 8)])
def test_hopeless_hands_and_fractions_are_passed_over_only_when_asked(hand):
    assert tuple(dealt(hand=hand).hand) == hand
    table = dealt(hand=hand, gentle="expert")
    assert not solve(table.hand)[0].needs_fractions
    assert (table.view().deal, table.view().result, table.counts) == (1, None, (20, 20))


def test_a_gentle_hand_is_dealt_as_it_comes():
    layout = stacked(Options(FAR_APART), ((1, 1), (4, 6)))
    assert deal_gently(layout) == [Dealt(layout.next_table())]


@pytest.mark.parametrize("tier", TIERS)
@pytest.mark.parametrize(("each", "face_cards"), [(4, False), (20, False), (26, True)])
def test_every_hand_of_a_game_is_gentle_and_a_swap_brings_a_new_one(tier, each, face_cards):
    table = dealt(hand=None, gentle=tier, cards_each=each, face_cards=face_cards)
    for turn in range(20):
        hand = sorted(table.hand)
        assert TIERS.index(difficulty(hand).tier) <= TIERS.index(tier)
        assert not solve(hand)[0].needs_fractions
        if turn % 5:
            table.swap()
        else:
            table.win_round(turn % 2)
        table.go_on()
        assert sorted(table.hand) != hand


def test_whichever_two_cards_stay_a_gentle_hand_follows_and_they_mostly_stay():
    pairs, stayed = list(combinations_with_replacement(range(1, 14), 2)), 0
    for first, second in pairs:
        layout = stacked(Options(FAR_APART, 4, face_cards=True), ((first, 13), (second, 12)))
        layout = layout.lay(layout.next_table()).take_back((1, 3))
        *rearranged, laid = deal_gently(layout)
        assert difficulty(values(laid.table)).tier == "easy"
        for event in rearranged:
            assert every_card(event.layout) == every_card(layout)
            assert (event.layout.held(0), event.layout.held(1)) == (4, 4)
        stayed += laid.table[::2] == layout.showing
    assert stayed > 0.9 * len(pairs)


def test_cards_that_hold_no_gentle_hand_are_dealt_anyway():
    aces = tuple(Card(1, suit) for suit in ("spades", "hearts", "diamonds", "clubs"))
    assert set(deal_gently(Layout(BySeat(aces[:2], aces[2:])))[-1].table) == set(aces)
