"""The pace that suits a player: the gentlest at which slapping blind wins under half the rounds.

`benchmarks/blind.py` checks the figures.
"""

from twentyfour.game.gentle import Gentle
from twentyfour.game.options import Pace
from twentyfour.game.speed import Speed

NEWCOMERS_PACE: Pace = "relaxed"

# The least slowness for each pace. An easy hand is sooner solved after the slap, so with gentle
# deals fewer players are relaxed.
RELAXED_FROM: dict[Gentle | None, float] = {
    None: 4.1,
    "expert": 5.0,
    "hard": 5.2,
    "tricky": 5.9,
    "medium": 7.5,
    "easy": 9.2,
    "sums": 5.9,
}
# Gentle deals do not raise this one. They are for children, who could not tap out an answer they
# knew at the quick pace, and who write too slowly to gain by slapping blind at the standard one.
STANDARD_FROM = 1.75


def pace_for(speed: Speed | None, gentle: Gentle | None) -> Pace:
    if speed is None or not speed.is_known:
        return NEWCOMERS_PACE
    if speed.slowness >= RELAXED_FROM[gentle]:
        return "relaxed"
    return "standard" if speed.slowness >= STANDARD_FROM else "quick"
