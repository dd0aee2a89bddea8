"""The pace that suits a player: the gentlest at which slapping blind wins under half the rounds."""

from typing import NamedTuple

from twentyfour.arithmetic.difficulty.model import Tier
from twentyfour.game.options import Pace
from twentyfour.game.speed import Speed

NEWCOMERS_PACE: Pace = "relaxed"


class LeastSlowness(NamedTuple):
    relaxed: float
    standard: float


# By gentle deals, since an easy hand is sooner solved after the slap. `benchmarks/blind.py`
# checks these.
LEAST_SLOWNESS: dict[Tier | None, LeastSlowness] = {
    None: LeastSlowness(4.1, 1.75),
    "expert": LeastSlowness(5.0, 2.15),
    "hard": LeastSlowness(5.2, 2.25),
    "tricky": LeastSlowness(5.9, 2.5),
    "medium": LeastSlowness(7.5, 3.1),
    "easy": LeastSlowness(9.2, 3.6),
}


def pace_for(speed: Speed | None, gentle: Tier | None) -> Pace:
    if speed is None or not speed.is_known:
        return NEWCOMERS_PACE
    least = LEAST_SLOWNESS[gentle]
    if speed.slowness >= least.relaxed:
        return "relaxed"
    return "standard" if speed.slowness >= least.standard else "quick"
