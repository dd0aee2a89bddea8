"""The ready-made games."""

from msgspec.structs import replace

from twentyfour.game.handicap.pace import NEWCOMERS_PACE
from twentyfour.game.occupants import Level, Occupants, against
from twentyfour.game.options import SUGGESTED_GENTLE, USUAL_MINUTES, Options, Pace
from twentyfour.game.seats import both

# The pace of each animal's ready-made game, which suits a person who plays as well as it does.
OWN_PACE: dict[Level, Pace] = {
    "beginner": "relaxed",
    "learner": "standard",
    "regular": "standard",
    "sharp": "quick",
    "champion": "quick",
}
# Until the pair's speeds are known.
CHILDS_HEAD_START = 15


def classic(occupants: Occupants | None = None) -> Options:
    return Options(occupants or against(), pace=both(NEWCOMERS_PACE), pace_by_speed=both(True))


def five_minutes(level: Level) -> Options:
    return Options(
        against(level),
        gentle=SUGGESTED_GENTLE.get(level),
        minutes=USUAL_MINUTES,
        pace=both(OWN_PACE[level]),
    )


def only_sums() -> Options:
    """For a child who cannot yet multiply."""
    return replace(five_minutes("beginner"), gentle="sums")


def made_even(occupants: Occupants) -> Options:
    return replace(classic(occupants), even=True)


def child_and_grown_up(occupants: Occupants, child: int) -> Options:
    standard: Pace = "standard"
    return Options(
        occupants,
        gentle="easy",
        keep_close=True,
        minutes=USUAL_MINUTES,
        pace=both(standard).with_seat(child, "relaxed"),
        head_start=both(0).with_seat(child, CHILDS_HEAD_START),
        child=child,
        pace_by_speed=both(True).with_seat(child, False),
    )
