"""The odds of the deck, counted over every hand that it can deal."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, prod

from twentyfour.arithmetic.difficulty.model import (
    TIERS,
    Difficulty,
    Tier,
    difficulty,
    needs_fractions,
)
from twentyfour.arithmetic.hand import Hand

_SUITS = 4
_ON_TABLE = 4
_HARDEST_SHOWN = 10
_SHORTER_GAMES = (6, 10)  # cards each; a full game deals the whole deck


@dataclass(frozen=True, slots=True)
class Odds:
    """A hand is four values, whatever their suits. A deal is four particular cards."""

    deck: int
    hands: int
    solvable_hands: int
    fraction_hands: int
    deals: int
    solvable_deals: int
    tiers: dict[Tier, int]
    hardest: tuple[tuple[Hand, Difficulty], ...]
    expected_rounds: dict[int, int]  # by the number of cards each


def deck_odds(face_cards: bool = False) -> Odds:
    values = range(1, 14 if face_cards else 11)
    deck = len(values) * _SUITS
    hands = list(combinations_with_replacement(values, _ON_TABLE))
    rated = {hand: rating for hand in hands if (rating := difficulty(hand))}
    hardest_first = sorted(rated.items(), key=lambda item: -item[1].seconds)
    return Odds(
        deck=deck,
        hands=len(hands),
        solvable_hands=len(rated),
        fraction_hands=sum(map(needs_fractions, rated)),
        deals=comb(deck, _ON_TABLE),
        solvable_deals=sum(map(_ways_to_deal, rated)),
        tiers={tier: sum(rating.tier == tier for rating in rated.values()) for tier in TIERS},
        hardest=tuple(hardest_first[:_HARDEST_SHOWN]),
        expected_rounds={each: expected_rounds(each) for each in (*_SHORTER_GAMES, deck // 2)},
    )


def expected_rounds(cards_each: int) -> int:
    """The mean length of a game between equals.

    Each round moves two cards from winner to loser, so this is a gambler's ruin, in which two
    fair players with n stakes each play n² rounds on average.
    """
    stakes = cards_each // 2
    return stakes * stakes


def _ways_to_deal(hand: Hand) -> int:
    return prod(comb(_SUITS, alike) for alike in Counter(hand).values())
