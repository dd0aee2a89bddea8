"""How long a practised player takes over a hand.

The model is of a search. Each expression that makes 24 is found at a rate that falls
with the effort of its steps, and the first one found ends the search, so the rates add up.
"""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log
from typing import Literal

from twentyfour.arithmetic.difficulty.effort import step_effort
from twentyfour.arithmetic.hand import TARGET, Hand, as_hand, counted
from twentyfour.arithmetic.solver.search import Value, last_steps

Tier = Literal["easy", "medium", "tricky", "hard", "expert"]
TIERS: tuple[Tier, ...] = ("easy", "medium", "tricky", "hard", "expert")
_TIER_STARTS = (7.0, 8.5, 11.0, 18.0)  # the seconds at which each tier after the first begins

ENTRY_SECONDS = 4.0  # assumed: to read the cards and enter an answer, with no search at all
# Fitted with the efforts, by benchmarks/fit_difficulty.py.
BASE = 0.402
PER_DIFFERENT_CARD = 0.307
PER_RATE = 0.475

_CARDS = 4


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A practised player's expected time, to a tenth of a second, and the tier it falls in."""

    seconds: float
    tier: Tier


def difficulty(cards: Iterable[int]) -> Difficulty | None:
    """How hard it is to make 24 from four cards, or None if it cannot be done.

    Raises ValueError for any other number of cards. The model is fitted to cards of 1 to 13.
    """
    return _difficulty(_four_cards(cards))


def needs_fractions(cards: Iterable[int]) -> bool:
    """True when four cards can make 24, but only by way of a fraction."""
    return _needs_fractions(_four_cards(cards))


@lru_cache(maxsize=2048)  # room for all 1,820 hands of a deck with face cards
def _needs_fractions(hand: Hand) -> bool:
    return _difficulty(hand) is not None and not makes_in_whole_numbers(hand, (TARGET, 1))


def _four_cards(cards: Iterable[int]) -> Hand:
    hand = counted(cards)
    if len(hand) != _CARDS:
        raise ValueError(f"Difficulty is known only for {_CARDS} cards, not {len(hand)}.")
    return as_hand(hand)


@lru_cache(maxsize=2048)  # room for all 1,820 hands of a deck with face cards
def _difficulty(hand: Hand) -> Difficulty | None:
    rate = _discovery_rate(hand, (TARGET, 1))
    if not rate:
        return None
    # The more different cards there are, the more dead ends share the player's attention.
    search = exp(BASE + PER_DIFFERENT_CARD * len(set(hand)) - PER_RATE * log(rate))
    seconds = round(ENTRY_SECONDS + search, 1)
    return Difficulty(seconds, TIERS[bisect_right(_TIER_STARTS, seconds)])


def _discovery_rate(hand: Hand, goal: Value) -> float:
    if len(hand) == 1:
        return 1.0
    return sum(
        exp(-step_effort(left, operator, right, goal, TARGET) / 100)
        * _discovery_rate(left_cards, left)
        * _discovery_rate(right_cards, right)
        for left_cards, left, operator, right_cards, right in last_steps(hand, goal)
    )


def makes_in_whole_numbers(hand: Hand, goal: Value, operators: str = "+−×÷") -> bool:
    if goal[1] != 1:
        return False
    return len(hand) == 1 or any(
        operator in operators
        and makes_in_whole_numbers(left_cards, left, operators)
        and makes_in_whole_numbers(right_cards, right, operators)
        for left_cards, left, operator, right_cards, right in last_steps(hand, goal)
    )
