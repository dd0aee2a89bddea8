"""The limits on a hand and a target, shared by the checker and the solver."""

from collections.abc import Iterable

TARGET = 24
FEWEST_CARDS, MOST_CARDS = 2, 6
HIGHEST_CARD = 1_000
HIGHEST_TARGET = 100_000

Hand = tuple[int, ...]


def as_hand(cards: Iterable[int], target: int = TARGET) -> Hand:
    """The cards in rising order. Raises ValueError, naming the cause, past any limit."""
    hand = tuple(cards)
    if not FEWEST_CARDS <= len(hand) <= MOST_CARDS:
        raise ValueError(f"A hand has {FEWEST_CARDS} to {MOST_CARDS} cards, not {len(hand)}.")
    for card in hand:
        _require_whole("A card", card, HIGHEST_CARD)
    _require_whole("The target", target, HIGHEST_TARGET)
    return tuple(sorted(hand))


def _require_whole(what: str, value: object, highest: int) -> None:
    if not isinstance(value, int) or isinstance(value, bool) or not 1 <= value <= highest:
        raise ValueError(f"{what} must be a whole number from 1 to {highest:,}, not {value!r}.")
