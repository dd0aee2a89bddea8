"""The limits on a hand and a target, shared by the checker and the solver."""

from collections.abc import Iterable
from itertools import islice

from twentyfour.base.text import t

TARGET = 24
FEWEST_CARDS, MOST_CARDS = 2, 6
_MOST_COUNTED = 1_000
HIGHEST_CARD = 1_000
HIGHEST_TARGET = 100_000

Hand = tuple[int, ...]


def counted(cards: Iterable[int]) -> tuple[int, ...]:
    """The cards as given. Raises ValueError rather than follow an iterable that may never end."""
    given = tuple(islice(cards, _MOST_COUNTED + 1))
    if len(given) > _MOST_COUNTED:
        raise ValueError(
            t(
                "A hand has {fewest} to {most} cards. That is far too many.",
                fewest=FEWEST_CARDS,
                most=MOST_CARDS,
            )
        )
    return given


def as_hand(cards: Iterable[int], target: int = TARGET) -> Hand:
    """The cards in rising order. Raises ValueError, naming the cause, past any limit."""
    hand = counted(cards)
    if not FEWEST_CARDS <= len(hand) <= MOST_CARDS:
        raise ValueError(
            t(
                "A hand has {fewest} to {most} cards, not {given}.",
                fewest=FEWEST_CARDS,
                most=MOST_CARDS,
                given=len(hand),
            )
        )
    for card in hand:
        if not _is_whole(card, HIGHEST_CARD):
            raise ValueError(
                t(
                    "A card must be a whole number from 1 to {highest}, not {given}.",
                    highest=f"{HIGHEST_CARD:,}",
                    given=repr(card),
                )
            )
    require_target(target)
    return tuple(sorted(hand))


def require_target(target: int) -> None:
    if not _is_whole(target, HIGHEST_TARGET):
        raise ValueError(
            t(
                "The target must be a whole number from 1 to {highest}, not {given}.",
                highest=f"{HIGHEST_TARGET:,}",
                given=repr(target),
            )
        )


def _is_whole(value: object, highest: int) -> bool:
    return isinstance(value, int) and not isinstance(value, bool) and 1 <= value <= highest
