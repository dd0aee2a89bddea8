"""The game that is played at a lesson's table."""

from collections.abc import Sequence
from math import ceil

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.classroom.pairing import Pairing
from twentyfour.game.options import USUAL_PACE, Options
from twentyfour.game.seats import both
from twentyfour.game.setup.presets import for_our_screens

GAME_MINUTES = 3


def table_options(
    pairing: Pairing, gentler: Sequence[bool], hardest: Tier | None, seconds_left: int
) -> Options:
    """`gentler` is by seat, for each pupil."""
    pace = both(USUAL_PACE)
    for seat, is_gentler in enumerate(gentler):
        if is_gentler:
            pace = pace.with_seat(seat, "relaxed")
    options = Options(
        "computer" if pairing.level else "friend",
        level=pairing.level or "learner",
        gentle=hardest,
        minutes=min(GAME_MINUTES, max(1, ceil(seconds_left / 60))),
        keep_close=pairing.keep_close,
        pace=pace,
    )
    return for_our_screens(options)
