"""The kind of a hand: the least arithmetic that will make 24 from it."""

from functools import lru_cache
from typing import Literal

from twentyfour.arithmetic.difficulty.model import difficulty, makes_in_whole_numbers
from twentyfour.arithmetic.hand import TARGET, Hand

Kind = Literal["sums", "products", "division", "fractions"]
KINDS: tuple[Kind, ...] = ("sums", "products", "division", "fractions")

_OPERATORS: dict[Kind, str] = {"sums": "+−", "products": "+−×", "division": "+−×÷"}


@lru_cache(maxsize=2048)  # room for all 1,820 hands of a deck with face cards
def kind_of(hand: Hand) -> Kind | None:
    """For a sorted hand. None if it cannot make 24."""
    if difficulty(hand) is None:
        return None
    for kind, operators in _OPERATORS.items():
        if makes_in_whole_numbers(hand, (TARGET, 1), operators):
            return kind
    return "fractions"
