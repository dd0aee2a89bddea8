"""The album: a place for each hand of 1 to 10 that makes 24, under its first idea."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.hands import hands_by_idea
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.ideas.words import NAMES

_HIGHEST_CARD = 10


class AlbumPage(Struct, frozen=True):
    idea: Idea
    name: str
    hands: tuple[Hand, ...]
    # The places in `hands` of those that the player has solved alone.
    solved: list[int]


def has_place(solved: Sequence[int]) -> bool:
    """Only a hand with a face card has none."""
    return max(solved) <= _HIGHEST_CARD


def pages(solved: Collection[Hand]) -> list[AlbumPage]:
    """In teaching order. The first call is as slow as that of `hands_by_idea`."""
    return [
        AlbumPage(idea, NAMES[idea], hands, [at for at, hand in enumerate(hands) if hand in solved])
        for idea, hands in hands_by_idea().items()
    ]
