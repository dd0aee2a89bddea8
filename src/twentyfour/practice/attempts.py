"""One player's go at one hand, away from a match."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.arithmetic.difficulty.model import Difficulty, Tier, difficulty
from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.idea import Idea

CardValue = Annotated[int, Meta(ge=1, le=13)]
# Only hands that the deck can deal, which bounds the work done for a request.
FourCards = tuple[CardValue, CardValue, CardValue, CardValue]
# Why the hand was dealt: to suit the player, by their own choice, or because it was missed.
Mode = Literal["adaptive", "chosen", "again", "daily", "sprint", "course"]
# Solved alone; solved after a hint; skipped, or solved after being shown the whole answer.
AttemptOutcome = Literal["solved", "hinted", "missed"]


class Attempt(Struct, frozen=True, omit_defaults=True):
    """Raises ValueError for cards that cannot make 24."""

    cards: FourCards
    mode: Mode
    outcome: AttemptOutcome
    ms: Annotated[int, Meta(ge=0, le=2**53)]
    # Of the right answer, if one was written.
    idea: Idea | None = None

    def __post_init__(self) -> None:
        rating(self.cards)

    @property
    def hand(self) -> Hand:
        return tuple(sorted(self.cards))

    @property
    def tier(self) -> Tier:
        return rating(self.cards).tier


def rating(cards: Hand) -> Difficulty:
    """Raises ValueError for cards that cannot make 24."""
    if rated := difficulty(cards):
        return rated
    raise ValueError("These cards cannot make 24")
