"""The ready-made games, and what our own screens add to any game."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.game.handicap.pace import NEWCOMERS_PACE
from twentyfour.game.options import Extras, Level, NewMatch, Opponent, Options, Pace
from twentyfour.game.seats import BySeat, both

USUAL_MINUTES = 5
# Of each animal's own game. It suits people who play as well as that animal, on ordinary deals.
OWN_PACE: dict[Level, Pace] = {
    "beginner": "relaxed",
    "learner": "standard",
    "regular": "standard",
    "sharp": "quick",
    "champion": "quick",
}
# The others deal whatever comes.
SUGGESTED_GENTLE: dict[Level, Tier] = {"beginner": "easy", "learner": "medium"}
# Until the pair's speeds are known.
CHILDS_HEAD_START = 15


class PageMatch(NewMatch, frozen=True, kw_only=True):
    """Our own page's request for a match."""

    # The child's seat, when the other player is a grown-up.
    child: Annotated[int, Meta(ge=0, le=1)] | None = None
    # For these seats, `pace` holds only until the player's speed is known.
    pace_by_speed: BySeat[bool] = both(False)

    def options(self) -> Options:
        extras = Extras(self.child, pace_by_speed=self.pace_by_speed)
        return for_our_screens(replace(super().options(), extras=extras))


def for_our_screens(options: Options) -> Options:
    # With ordinary deals, a hint would give away whether there is a solution.
    gentle = options.gentle is not None and options.level in SUGGESTED_GENTLE
    hints = gentle and options.opponent == "computer"
    return replace(options, extras=replace(options.extras or Extras(), hints=hints))


def classic(opponent: Opponent = "computer") -> PageMatch:
    return PageMatch(opponent, pace=NEWCOMERS_PACE, pace_by_speed=both(True))


def five_minutes(level: Level) -> PageMatch:
    return PageMatch(
        "computer",
        level=level,
        gentle=SUGGESTED_GENTLE.get(level),
        minutes=USUAL_MINUTES,
        pace=OWN_PACE[level],
    )


def child_and_grown_up(opponent: Opponent, child: int) -> PageMatch:
    standard: Pace = "standard"
    return PageMatch(
        opponent,
        gentle="easy",
        keep_close=True,
        minutes=USUAL_MINUTES,
        pace=both(standard).with_seat(child, "relaxed"),
        head_start=both(0).with_seat(child, CHILDS_HEAD_START),
        child=child,
        pace_by_speed=both(True).with_seat(child, False),
    )
