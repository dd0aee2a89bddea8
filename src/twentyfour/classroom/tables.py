"""The game that is played at a lesson's table."""

from collections.abc import Sequence
from math import ceil
from typing import get_args

from twentyfour.classroom.pairing import Pairing
from twentyfour.classroom.pupil import Pupil
from twentyfour.game.gentle import Gentle
from twentyfour.game.handicap.pace import NEWCOMERS_PACE
from twentyfour.game.occupants import FAR_APART, against
from twentyfour.game.options import Options
from twentyfour.game.seats import by_seat

GAME_MINUTES = 3
_GENTLEST_FIRST = (*get_args(Gentle), None)


def table_options(
    pairing: Pairing, pupils: Sequence[Pupil], hardest: Gentle | None, seconds_left: int
) -> Options:
    """`pupils` are by seat. Each has their own pace, and both get the gentler of their deals."""
    paces = {seat: each.pace for seat, each in enumerate(pupils) if each.pace != "own"}
    return Options(
        against(pairing.level) if pairing.level else FAR_APART,
        gentle=min((each.deals or hardest for each in pupils), key=_GENTLEST_FIRST.index),
        minutes=min(GAME_MINUTES, max(1, ceil(seconds_left / 60))),
        keep_close=pairing.keep_close,
        pace=by_seat(lambda seat: paces.get(seat) or NEWCOMERS_PACE),
        pace_by_speed=by_seat(lambda seat: seat in paces and paces[seat] is None),
    )
