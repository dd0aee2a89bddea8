"""Who is in each seat of a match."""

from typing import Literal, NamedTuple

from twentyfour.game.seats import BySeat

Level = Literal["beginner", "learner", "regular", "sharp", "champion"]
# A person at the screen that opened the match; a person at another screen, who may have yet to
# join; or the computer, at a level.
Occupant = Literal["here", "remote"] | Level
Occupants = BySeat[Occupant]

USUAL_LEVEL: Level = "learner"
ONE_SCREEN: Occupants = BySeat("here", "here")
FAR_APART: Occupants = BySeat("here", "remote")


class Animal(NamedTuple):
    """The computer's seat, and how well it plays."""

    seat: int
    level: Level


def against(level: Level = USUAL_LEVEL) -> Occupants:
    return BySeat("here", level)


def computer_among(occupants: Occupants) -> Animal | None:
    for seat, occupant in enumerate(occupants):
        if occupant != "here" and occupant != "remote":
            return Animal(seat, occupant)
    return None
