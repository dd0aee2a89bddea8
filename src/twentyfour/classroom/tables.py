"""The game that is played at a lesson's table."""

from collections.abc import Sequence
from math import ceil

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.game.options import USUAL_PACE, Level, Options
from twentyfour.game.seats import both
from twentyfour.game.setup.presets import for_our_screens

GAME_MINUTES = 3


def table_options(
    level: Level | None, gentler: Sequence[bool], hardest: Tier | None, seconds_left: int
) -> Options:
    """`level` is the computer's, if it plays. `gentler` is by seat, for each pupil."""
    pace = both(USUAL_PACE)
    for seat, is_gentler in enumerate(gentler):
        if is_gentler:
            pace = pace.with_seat(seat, "relaxed")
    options = Options(
        "computer" if level else "friend",
        level=level or "learner",
        gentle=hardest,
        minutes=min(GAME_MINUTES, max(1, ceil(seconds_left / 60))),
        # Some pupils are slower than the slowest level, so "at their level" needs a head start.
        keep_close=level is not None,
        pace=pace,
    )
    return for_our_screens(options)
