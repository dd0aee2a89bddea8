"""What a round tells of a player's speed.

A round times only its slapper, and not even them if a head start held them back. Of the other
it may say "slower than this". So each slowness that the player might have is weighed by how well
it explains the round, and the new speed is their weighted mean and spread.
"""

from collections.abc import Callable
from math import exp, log, sqrt
from operator import mul
from statistics import NormalDist

from twentyfour.game.computer.ideas import GLANCE_MS, practised_ms
from twentyfour.game.computer.levels import SPREAD
from twentyfour.game.speed import Speed
from twentyfour.game.state import PastRound

# Everything here is a logarithm of a multiple of a practised player's time.
LUCK = NormalDist(0, SPREAD)
# The slownesses to weigh, in doubts from the present estimate.
_OFFSETS = [thirds / 3 for thirds in range(-12, 13)]
_SQUARES = [offset**2 for offset in _OFFSETS]
_BELIEFS = [NormalDist().pdf(offset) for offset in _OFFSETS]

# Anyone can be called away or see it at once, so no single round rules a slowness out.
_FLUKE = 0.02
# A slap this soon after a head start ends was waiting for it.
_HELD_BACK_MS = 1_000
# A slap within the first glance counts as this much thought.
_LEAST_THOUGHT_MS = 300
# People get quicker, so an estimate is never so sure that it stops following them.
_LEAST_DOUBT = 0.15


def updated(speed: Speed, past: PastRound, seat: int) -> Speed:
    """The speed of the player in this seat, once this round is taken into account."""
    hand_ms, likelihood = practised_ms(past.hand), _likelihood(past, seat)
    if hand_ms is None or likelihood is None:
        return speed
    thought_ms = max(_LEAST_THOUGHT_MS, past.slap.reaction_ms - GLANCE_MS)
    luck, doubt = log(thought_ms / (hand_ms - GLANCE_MS) / speed.slowness), speed.doubt
    weights = [
        belief * (_FLUKE + likelihood(luck - offset * doubt))
        for belief, offset in zip(_BELIEFS, _OFFSETS, strict=True)
    ]
    # Plain sums, since a server does this for both players of every round.
    total = sum(weights)
    shift = sum(map(mul, weights, _OFFSETS)) / total
    spread = sqrt(sum(map(mul, weights, _SQUARES)) / total - shift**2)
    return Speed(speed.slowness * exp(shift * doubt), max(_LEAST_DOUBT, spread * doubt))


def _likelihood(past: PastRound, seat: int) -> Callable[[float], float] | None:
    """That the seat had its answer at, by, or only after the time of the slap."""
    wait_ms = past.handicap.wait_ms(seat)
    held_back = wait_ms > 0 and past.slap.reaction_ms < wait_ms + _HELD_BACK_MS
    if past.slap.seat == past.winner == seat:
        return LUCK.cdf if held_back else LUCK.pdf
    # Another's miss says little of this seat, and must not count toward helping it.
    if past.winner != seat and (past.slap.seat == seat or not held_back):
        return _later
    return None


def _later(luck: float) -> float:
    return 1 - LUCK.cdf(luck)
