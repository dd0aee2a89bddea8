"""Who plays whom next, and at what kind of table."""

from collections.abc import Container, Iterator, Sequence
from itertools import combinations
from math import log
from typing import Literal, NamedTuple

from twentyfour.game.occupants import Level
from twentyfour.game.setup.ladder import level_for
from twentyfour.game.speed import Speed
from twentyfour.game.state import Phase

# With the countdown and a tick of the lesson, the next cards show within twenty seconds.
LONGEST_WAIT_MS = 17_500
# Pupils need this long to read the last verdict and who won.
SHORTEST_WAIT_MS = 8_000
# Gaps are logarithms of how many times quicker one is. A close pair starts at once. A wider one
# waits for better until time is up. An uneven one gets "keep it close", and past the widest the
# computer is the fairer partner.
_CLOSE = log(1.15)
_UNEVEN = log(1.5)
_WIDEST = log(4)
# A round's verdict has been read after this long, and new cards have hardly been looked at.
_VERDICT_READ_MS = 3_000
_JUST_DEALT_MS = 1_000

Moment = Literal["between_rounds", "thinking"]


class Waiting(NamedTuple):
    pupil: int
    speed: Speed
    # At no table.
    waited_ms: int
    last_partner: int | None
    # For one who is playing the computer meanwhile: where that game stands.
    meanwhile: Moment | None = None


class Pairing(NamedTuple):
    # Two pupils, or one and the computer's level.
    pupils: tuple[int, ...]
    level: Level | None = None
    # Some pupils are slower than the slowest level, so the computer's tables have it too.
    keep_close: bool = True


def moment_to_leave(phase: Phase, lasted_ms: int) -> Moment | None:
    """When a pupil may leave the computer for a partner: not in an answer or its verdict."""
    if phase == "result":
        return "between_rounds" if lasted_ms >= _VERDICT_READ_MS else None
    if phase == "thinking":
        return "between_rounds" if lasted_ms < _JUST_DEALT_MS else "thinking"
    return None


def pair(waiting: Sequence[Waiting], apart: Container[tuple[int, int]]) -> list[Pairing]:
    """The tables to open now. Each pair in `apart` has its lower number first."""
    unseated = {each.pupil: each for each in waiting}
    # The pupils who can get a partner without ending anyone's game.
    suited: set[int] = set()
    pairings = []
    for games_ended, gap, one, other in sorted(_possible(waiting, apart)):
        if one.pupil not in unseated or other.pupil not in unseated:
            continue
        if _is_due(gap, one, other, suited):
            del unseated[one.pupil], unseated[other.pupil]
            pairings.append(Pairing((one.pupil, other.pupil), keep_close=gap >= _UNEVEN))
        elif not games_ended:
            suited |= {one.pupil, other.pupil}
    overdue = [each for each in unseated.values() if each.waited_ms >= LONGEST_WAIT_MS]
    return pairings + [Pairing((each.pupil,), level_for(each.speed)) for each in overdue]


def _is_due(gap: float, one: Waiting, other: Waiting, suited: Container[int]) -> bool:
    longer, shorter = sorted((one.waited_ms, other.waited_ms), reverse=True)
    if longer >= LONGEST_WAIT_MS:
        return True
    if not (one.meanwhile or other.meanwhile):
        return gap <= _CLOSE and shorter >= SHORTEST_WAIT_MS
    return "between_rounds" in (one.meanwhile, other.meanwhile) and all(
        each.meanwhile or (each.waited_ms >= SHORTEST_WAIT_MS and each.pupil not in suited)
        for each in (one, other)
    )


def _possible(
    waiting: Sequence[Waiting], apart: Container[tuple[int, int]]
) -> Iterator[tuple[int, float, Waiting, Waiting]]:
    """For each possible pair: how many games against the computer it ends, and its gap."""
    for one, other in combinations(sorted(waiting, key=lambda each: each.pupil), 2):
        gap = abs(log(one.speed.slowness / other.speed.slowness))
        rematch = one.last_partner == other.pupil or other.last_partner == one.pupil
        if gap <= _WIDEST and not rematch and (one.pupil, other.pupil) not in apart:
            yield bool(one.meanwhile) + bool(other.meanwhile), gap, one, other
