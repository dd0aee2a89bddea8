"""The deck."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

Suit = Literal["spades", "hearts", "diamonds", "clubs"]


class Card(NamedTuple):
    value: int
    suit: Suit


Cards = tuple[Card, ...]


def deck(face_cards: bool) -> Cards:
    """Ace to 10 in four suits, or ace to king."""
    highest = 13 if face_cards else 10
    return tuple(Card(value, suit) for suit in get_args(Suit) for value in range(1, highest + 1))


def values(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple([card.value for card in cards])
