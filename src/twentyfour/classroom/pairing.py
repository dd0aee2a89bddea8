"""Who plays whom next, and at what kind of table."""

from collections.abc import Container, Iterator, Sequence
from itertools import combinations
from math import log
from typing import NamedTuple

from twentyfour.game.options import Level
from twentyfour.game.setup.ladder import level_for
from twentyfour.game.speed import Speed

# With the countdown and a tick of the lesson, the next cards show within twenty seconds.
LONGEST_WAIT_MS = 17_500
# Until then the last game's end is being read: its last verdict, and then who won.
SHORTEST_WAIT_MS = 8_000
# Gaps are logarithms of how many times quicker one is. A close pair starts at once. A wider one
# waits for better until time is up. An uneven one gets "keep it close", and past the widest the
# computer is the fairer partner.
_CLOSE = log(1.15)
_UNEVEN = log(1.5)
_WIDEST = log(4)


class Waiting(NamedTuple):
    pupil: int
    speed: Speed
    waited_ms: int
    last_partner: int | None


class Pairing(NamedTuple):
    # Two pupils, or one and the computer's level.
    pupils: tuple[int, ...]
    level: Level | None = None
    # Some pupils are slower than the slowest level, so the computer's tables have it too.
    keep_close: bool = True


def pair(waiting: Sequence[Waiting], apart: Container[tuple[int, int]]) -> list[Pairing]:
    """The tables to open now. Each pair in `apart` has its lower number first."""
    free = {each.pupil: each for each in waiting}
    pairings = []
    for gap, one, other in sorted(_possible(waiting, apart)):
        longer, shorter = sorted((one.waited_ms, other.waited_ms), reverse=True)
        due = longer >= LONGEST_WAIT_MS or (gap <= _CLOSE and shorter >= SHORTEST_WAIT_MS)
        if due and one.pupil in free and other.pupil in free:
            del free[one.pupil], free[other.pupil]
            pairings.append(Pairing((one.pupil, other.pupil), keep_close=gap >= _UNEVEN))
    overdue = [each for each in free.values() if each.waited_ms >= LONGEST_WAIT_MS]
    return pairings + [Pairing((each.pupil,), level_for(each.speed)) for each in overdue]


def _possible(
    waiting: Sequence[Waiting], apart: Container[tuple[int, int]]
) -> Iterator[tuple[float, Waiting, Waiting]]:
    for one, other in combinations(sorted(waiting, key=lambda each: each.pupil), 2):
        gap = abs(log(one.speed.slowness / other.speed.slowness))
        rematch = one.last_partner == other.pupil or other.last_partner == one.pupil
        if gap <= _WIDEST and not rematch and (one.pupil, other.pupil) not in apart:
            yield gap, one, other
