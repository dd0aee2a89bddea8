"""What a unit is made of. Each step holds all that a screen needs to show it."""

from typing import Literal, NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.hand import Hand
from twentyfour.arithmetic.ideas.idea import Idea
from twentyfour.arithmetic.steps import Operator

# Each level adds to the one before: the thought, the smaller goal, and then every move.
HelpLevel = Literal[0, 1, 2, 3]
ALONE: HelpLevel = 0
THOUGHT: HelpLevel = 1
GOAL: HelpLevel = 2
MOVES: HelpLevel = 3


class Slot(Struct, frozen=True):
    """One side of a last step: a value such as `1/4`, and the cards that make it."""

    value: str
    cards: Hand


class LastStep(Struct, frozen=True):
    first: Slot
    sign: Operator
    second: Slot


class QuizAnswer(Struct, frozen=True):
    """One answer that a question offers, and what the animal says to it."""

    label: str
    right: bool
    reply: str


class Cakes(NamedTuple):
    """A picture of a division by a fraction."""

    cakes: int
    pieces_each: int


class Quiz(Struct, frozen=True, tag="quiz"):
    """Done when every right pick has been found."""

    says: str
    asks: str
    picks: list[QuizAnswer]
    cakes: Cakes | None = None


class Puzzle(Struct, frozen=True, tag="puzzle"):
    """Make the goal from the cards, in any way."""

    cards: Hand
    goal: str
    # What the animal says at each level of help, and the level that the puzzle opens at.
    says: tuple[str, str, str, str]
    help: HelpLevel
    # One way there, as lines of working.
    moves: list[str]
    # Only for a whole hand. Among mixed hands, the idea may be an earlier unit's.
    last_step: LastStep | None = None
    idea: Idea | None = None
    # Only for a worked hand: it asks for the second slot, before any card is moved.
    opener: Quiz | None = None
