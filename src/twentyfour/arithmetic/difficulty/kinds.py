"""The kind of a hand: the least arithmetic that will make 24 from it."""

from functools import lru_cache
from typing import Literal

from twentyfour.arithmetic.difficulty.model import difficulty
from twentyfour.arithmetic.hand import TARGET, Hand
from twentyfour.arithmetic.solver.search import Value, last_steps

Kind = Literal["sums", "products", "division", "fractions"]
KINDS: tuple[Kind, ...] = ("sums", "products", "division", "fractions")

_OPERATORS: dict[Kind, str] = {"sums": "+−", "products": "+−×", "division": "+−×÷"}


@lru_cache(maxsize=2048)  # room for all 1,820 hands of a deck with face cards
def kind_of(hand: Hand) -> Kind | None:
    """For a sorted hand. None if it cannot make 24."""
    if difficulty(hand) is None:
        return None
    enough = (
        kind for kind, operators in _OPERATORS.items() if _makes(hand, (TARGET, 1), operators)
    )
    return next(enough, "fractions")


def _makes(hand: Hand, goal: Value, operators: str) -> bool:
    if goal[1] != 1:
        return False
    return len(hand) == 1 or any(
        operator in operators
        and _makes(left_cards, left, operators)
        and _makes(right_cards, right, operators)
        for left_cards, left, operator, right_cards, right in last_steps(hand, goal)
    )
