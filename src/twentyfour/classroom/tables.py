"""The game that is played at a lesson's table."""

from collections.abc import Sequence
from math import ceil

from twentyfour.classroom.pairing import Pairing
from twentyfour.game.gentle import Gentle
from twentyfour.game.handicap.pace import NEWCOMERS_PACE
from twentyfour.game.occupants import FAR_APART, against
from twentyfour.game.options import Options
from twentyfour.game.seats import both, by_seat

GAME_MINUTES = 3


def table_options(
    pairing: Pairing, gentler: Sequence[bool], hardest: Gentle | None, seconds_left: int
) -> Options:
    """`gentler` is by seat, for each pupil. It keeps them at a newcomer's pace, however quick."""
    by_speed = by_seat(lambda seat: seat < len(gentler) and not gentler[seat])
    return Options(
        against(pairing.level) if pairing.level else FAR_APART,
        gentle=hardest,
        minutes=min(GAME_MINUTES, max(1, ceil(seconds_left / 60))),
        keep_close=pairing.keep_close,
        pace=both(NEWCOMERS_PACE),
        pace_by_speed=by_speed,
    )
